import { html } from 'lit';
import type { GameTypes } from '../../machines/core/game.js';
import type { Drawn, Scene } from './board.js';
import { button } from './button.js';
import type { Director } from './director.js';
import { icon, ICONS } from './icons.js';
import { logList } from './log.js';
import type { Tool } from './mode.js';
import { statusOf } from './status.js';
import type { Session } from './session.js';
import { WORDS } from './words.js';

function toggleFullScreen(root: ShadowRoot): void {
  const request = root.fullscreenElement
    ? document.exitFullscreen()
    : root.querySelector('.frame')!.requestFullscreen();
  // A host may still refuse, and then nothing changes.
  request.catch(() => {});
}

export function toolsOf<T extends GameTypes>(director: Director<T>, session: Session<T>, scene: Scene<T>): Tool[] {
  const { mode } = session;
  const log = (): void => director.showSheet({ title: WORDS.log, body: (now) => logList(session, now) });
  const rules = (): void =>
    director.showSheet({
      title: WORDS.rules,
      body: ({ view }) =>
        html`${director.kit.rules(view.options)}
          <p class="muted">${WORDS.keys}</p>`,
    });
  const newGame = (): void => (mode.newGame ? mode.newGame() : director.showStart());
  return [
    ...(mode.tools?.(scene) ?? []),
    ...(director.sample ? [] : [{ label: WORDS.log, icon: ICONS.log, key: 'l', run: log }]),
    { label: WORDS.rules, icon: ICONS.rules, key: 'r', run: rules },
    { label: WORDS.newGame, icon: ICONS.newGame, run: newGame },
    ...(document.fullscreenEnabled
      ? [{ label: WORDS.fullScreen, icon: ICONS.fullScreen, run: () => toggleFullScreen(director.root) }]
      : []),
  ];
}

export function toolbar<T extends GameTypes>(director: Director<T>, tools: readonly Tool[]): Drawn {
  const { kit } = director;
  return html`<div class="toolbar" part="toolbar">
    <span class="title">${kit.logo()}<b>${kit.game.title}</b></span>
    ${tools.map((tool) => button(html`${icon(tool.icon)}<span>${tool.label}</span>`, tool.run))}
  </div>`;
}

/** Does what a single key stands for, and says whether it stands for anything. */
export function shortcut<T extends GameTypes>(
  director: Director<T>,
  session: Session<T>,
  scene: Scene<T>,
  key: string,
): boolean {
  const { board, mode } = session;
  const sheet = director.sheet ?? mode.sheet?.();
  if (key === 'Escape') {
    if (sheet && !sheet.fixed) director.showSheet();
    else board.cancel?.();
    director.say('');
    return true;
  }
  if (sheet) return false;
  if (key === 'n') director.say(board.nearby(scene));
  else if (key === 'a')
    director.say(
      scene.result || !scene.seats.length || session.curtain !== undefined
        ? statusOf(session, scene)
        : board.choices(scene),
    );
  else {
    const tool = toolsOf(director, session, scene).find((own) => own.key === key);
    tool?.run?.();
    return !!tool || !!mode.key?.(key);
  }
  return true;
}
