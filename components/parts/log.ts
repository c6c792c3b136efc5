import { html } from 'lit';
import type { GameTypes } from '../../machines/core/rulebook.js';
import type { Display } from '../board/context.js';
import { Part } from '../board/part.js';
import type { Drawn, Scene } from '../board/scene.js';
import { WORDS } from './words.js';

/** How far back the part goes. The toolbar's sheet has it all. */
const RECENT = 40;

/** The log, newest first, so that it never has to scroll to follow the game. */
export function logList(log: Scene<GameTypes>['log'], seek: Display['seek'], most = Infinity): Drawn {
  const lines = log
    .flatMap(({ text }, place) => (text ? { text, place } : []))
    .slice(-most)
    .reverse();
  const line = (text: string, count: number): Drawn =>
    seek
      ? html`<button type="button" tabindex=${most === RECENT ? -1 : 0} @click=${() => seek(count)}>${text}</button>`
      : text;
  return html`<ol class="log" part="log" tabindex="0" aria-label=${WORDS.log}>
    ${lines.map(({ text, place }) => html`<li>${line(text, place + 1)}</li>`)}
  </ol>`;
}

/**
 * The latest moves in words, newest first. It takes the font and colour around it.
 *
 * @tagname monkey-log
 * @csspart log - The list of moves.
 */
export class MonkeyLog extends Part {
  /** @internal */
  protected override readonly look = 'plain';

  /** @internal */
  protected override draw({ seek, sample, sketch }: Display, { log, framed, wide }: Scene<GameTypes>): Drawn {
    const told = sample || sketch ? [] : log;
    return framed && !wide
      ? html`<p class="latest">${told.findLast(({ text }) => text)?.text}</p>`
      : logList(told, seek, RECENT);
  }
}
