import { html } from 'lit';
import type { GameTypes, Result } from '../../machines/core/game.js';
import type { Drawn, Scene } from '../board/scene.js';
import type { Kit } from '../table/kit.js';
import { WORDS } from '../table/words.js';
import { button } from '../theme/button.js';
import type { Tableside } from './mode.js';

export function ending<T extends GameTypes>(
  kit: Kit<T>,
  scene: Scene<T>,
  result: Result<T['reason']>,
): { headline: string; summary?: Drawn } {
  return result.reason === 'resigned'
    ? { headline: WORDS.resigned(scene.names[result.winners[0]!]!) }
    : kit.ending(scene, result);
}

/** The summary of a finished game, and what can be done with it if its match is here. */
export function endScreen<T extends GameTypes>(table: Tableside<T>, scene: Scene<T>): Drawn {
  const { match } = table.state.context.seating!;
  const { headline, summary } = ending(table.kit, scene, scene.result!);
  const shared = (): string => {
    const code = match!.toCode();
    return table.linkTo(code) ?? code;
  };
  const buttons = html`<div class="row">
    ${button(WORDS.again, () => table.send({ type: 'again' }), { primary: true })}
    ${button(WORDS.watch, () => table.send({ type: 'watch' }))}
    ${button(table.linkTo('') ? WORDS.copyLink : WORDS.copyCode, () => table.copy(shared()))}
    ${button(WORDS.copyResult, () => table.copy(`${table.kit.title}: ${headline}\n${shared()}`))}
  </div>`;
  return html`<div class="ending">${summary}${match && buttons}</div>`;
}
