import { html } from 'lit';
import type { Display } from '../board/context.js';
import { Part } from '../board/part.js';
import type { Drawn } from '../board/scene.js';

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
    return html`<p class="status" part="status" role="status">${status}</p>`;
  }
}
