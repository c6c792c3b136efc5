import { html } from 'lit';
import type { GameTypes } from '../../machines/core/rulebook.js';
import type { Display } from '../board/context.js';
import { Part } from '../board/part.js';
import type { Drawn, Scene } from '../board/scene.js';

/**
 * Everyone's holdings, and how near the game is to its end.
 *
 * @tagname monkey-players
 * @csspart players - The holdings.
 * @csspart button - Each button.
 */
export class MonkeyPlayers extends Part {
  /** @internal */
  protected override draw({ presenter, sample }: Display, scene: Scene<GameTypes>): Drawn {
    return html`<div class="banner" part="players">${sample && scene.framed ? '' : presenter.players(scene)}</div>`;
  }
}
