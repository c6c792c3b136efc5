import { html, nothing } from 'lit';
import type { GameTypes } from '../../machines/core/rulebook.js';
import type { Display } from '../board/context.js';
import { Part } from '../board/part.js';
import type { Drawn, Scene } from '../board/scene.js';
import { WORDS } from '../board/words.js';

export const messageLine = (message: string): Drawn =>
  html`<div class="message" role="status">${message && html`<p>${message}</p>`}</div>`;

/**
 * The moves that are not made on the board. The curtain, hints, the end screen and a replay's buttons show here too.
 *
 * @tagname monkey-controls
 * @csspart controls - The moves on offer, and the end screen.
 * @csspart button - Each button.
 */
export class MonkeyControls extends Part {
  /** @internal */
  protected override draw(display: Display, scene: Scene<GameTypes>): Drawn {
    const { sample, sketch, pending, message } = display;
    return html`<div class="controls" part="controls" role="group" aria-label=${WORDS.controls} aria-busy=${pending}>
        ${sample || sketch ? nothing : display.panel(scene)}
      </div>
      ${scene.framed ? nothing : [html`<div class="bar">${display.bar()}</div>`, messageLine(message)]}`;
  }
}
