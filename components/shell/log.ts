import { html } from 'lit';
import type { GameTypes } from '../../machines/core/game.js';
import type { Drawn, Scene } from './board.js';
import type { Session } from './session.js';
import { WORDS } from './words.js';

/** How far back the log beside the board goes. The sheet has it all. */
export const RECENT = 40;

/** The log, newest first, so that it never has to scroll to follow the game. */
export function logList<T extends GameTypes>({ mode, stage }: Session<T>, { log }: Scene<T>, most = Infinity): Drawn {
  const lines = log.slice(-most).reverse();
  const line = (text: string, count: number): Drawn => {
    const seek = (): void => {
      stage.showSheet();
      mode.seek?.(count);
    };
    return mode.seek
      ? html`<button type="button" tabindex=${most === RECENT ? -1 : 0} @click=${seek}>${text}</button>`
      : text;
  };
  return html`<ol class="log" part="log" tabindex="0" aria-label=${WORDS.log}>
    ${lines.map(({ text }, back) => html`<li>${line(text, log.length - back)}</li>`)}
  </ol>`;
}
