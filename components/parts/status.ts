import { html } from 'lit';
import type { Display } from '../board/context.js';
import { Part } from '../board/part.js';
import type { Drawn } from '../board/scene.js';

/** About how many characters fill a phone's status bar. */
const TWO_LINES = 84;

/** Chinese and Japanese characters are twice as wide. */
const lengthOf = (text: string): number => text.replace(/[\u3000-\u9fff\uff00-\uffef]/g, '..').length;

/**
 * One line that says whose turn it is and what to do, or how the game ended. It takes the font and colour around it.
 *
 * @tagname monkey-status
 * @csspart status - The line.
 */
export class MonkeyStatus extends Part {
  /** @internal */
  protected override readonly look = 'plain';

  /** @internal */
  protected override draw({ status }: Display): Drawn {
    return html`<p class="status" ?data-long=${lengthOf(status) > TWO_LINES} part="status" role="status">${status}</p>`;
  }
}
