import { html } from 'lit';
import type { GameTypes } from '../../../machines/core/game.js';
import { curtainFor } from '../../../machines/table/sitting.js';
import type { Drawn, Presenter, Scene } from '../../board/scene.js';
import { WORDS } from '../../table/words.js';
import { button } from '../../theme/button.js';
import type { Tableside } from '../mode.js';

/** The seat for which the curtain waits to be lifted, if it is down. */
export const curtainOf = <T extends GameTypes>({ state }: Tableside<T>): number | undefined =>
  state.hasTag('curtain') ? curtainFor(state.context) : undefined;

/** A look that was only asked for can be given up. */
export function curtain<T extends GameTypes>(table: Tableside<T>, presenter: Presenter<T>, scene: Scene<T>): Drawn {
  const recap = presenter.recap?.(scene);
  const asked = table.state.context.peeker !== undefined;
  return html`<div class="curtain">
    ${recap ? html`<div class="recap">${recap}</div>` : ''}
    <div class="row">
      ${button(WORDS.itIsMe({ name: scene.names[curtainOf(table)!]! }), () => table.send({ type: 'lift' }), { primary: true })}
      ${asked ? button(WORDS.cancel, () => table.send({ type: 'peek' })) : ''}
    </div>
  </div>`;
}
