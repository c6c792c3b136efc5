/** Lays out what every game has: toolbar, status line, board, controls, log and sheets. */
import { html, nothing } from 'lit';
import type { GameTypes } from '../../machines/core/game.js';
import type { Drawn, Scene } from './board.js';
import { button } from './button.js';
import type { Director, Notice } from './director.js';
import { endScreen } from './end-screen.js';
import { icon, ICONS } from './icons.js';
import { logList, RECENT } from './log.js';
import type { Sheet } from './mode.js';
import type { Session } from './session.js';
import { statusOf } from './status.js';
import { toolbar, toolsOf } from './toolbar.js';
import { WORDS } from './words.js';

const closeButton = (close: () => void): Drawn =>
  button(icon(ICONS.close), close, { label: WORDS.close, class: 'close' });

export function noticeBar({ text, action }: Notice, close?: () => void): Drawn {
  return html`<div class="notice">
    <p role="alert">${text}</p>
    ${action && button(...action)}${close && closeButton(close)}
  </div>`;
}

function sheetOver<T extends GameTypes>(director: Director<T>, sheet: Sheet<T>, scene: Scene<T>): Drawn {
  return html`<div class="veil">
    <div class="sheet" part="sheet" role="dialog" aria-label=${sheet.title} tabindex="0">
      <div class="heading"><b>${sheet.title}</b>${sheet.fixed ? nothing : closeButton(() => director.showSheet())}</div>
      ${sheet.body(scene)}
    </div>
  </div>`;
}

function controls<T extends GameTypes>(session: Session<T>, scene: Scene<T>): Drawn {
  const { curtain, mode, board } = session;
  if (curtain !== undefined) {
    return html`<div class="curtain">
      ${button(WORDS.itIsMe(scene.names[curtain]!), () => session.liftCurtain(), { primary: true })}
    </div>`;
  }
  return mode.panel?.(scene) ?? (scene.result ? endScreen(session, scene, scene.result) : board.controls(scene));
}

export function frame<T extends GameTypes>(director: Director<T>, session: Session<T>, scene: Scene<T>): Drawn {
  const { board, mode } = session;
  const { message, sample } = director;
  const sheet = director.sheet ?? mode.sheet?.();
  return html`
    ${toolbar(director, toolsOf(director, session, scene))}
    ${director.notice && noticeBar(director.notice, () => director.notify())}
    <div class="under ${sample ? 'sample' : ''}">
      <div class="stage ${scene.turn === undefined ? '' : 'my-turn'} ${scene.result ? 'over' : ''}" ?inert=${!!sheet}>
        <p class="status" part="status" role="status">${sample ? '' : statusOf(session, scene)}</p>
        <div class="banner">${board.banner(scene)}</div>
        <div class="board" part="board">${scene.width ? board.picture(scene) : ''}</div>
        <div class="controls" part="controls" role="group" aria-label=${WORDS.controls}>
          ${sample ? nothing : controls(session, scene)}
        </div>
        ${scene.wide ? logList(session, scene, RECENT) : html`<p class="latest">${scene.log.at(-1)?.text}</p>`}
        <div class="bar">${mode.bar?.(scene)}</div>
      </div>
      ${sheet && sheetOver(director, sheet, scene)}
      <div class="message" role="status">${message && html`<p>${message}</p>`}</div>
    </div>
  `;
}
