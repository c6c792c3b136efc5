import { html } from 'lit';
import type { GameTypes, Result } from '../../machines/core/game.js';
import { say } from '../../machines/lang/say.js';
import { translated } from '../../machines/table/cast.js';
import type { Drawn, Scene } from '../board/scene.js';
import { addressed } from '../board/you.js';
import type { Kit } from '../table/kit.js';
import { WORDS } from '../table/words.js';
import { button } from '../theme/button.js';
import type { Tableside } from './mode.js';
import { WORDS as REVIEW_WORDS } from './review/words.js';
import { story } from './story.js';

export function ending<T extends GameTypes>(
  kit: Kit<T>,
  scene: Scene<T>,
  result: Result<T['reason']>,
): { headline: string; summary?: Drawn } {
  return result.reason === 'resigned'
    ? { headline: WORDS.resigned({ winner: scene.names[result.winners[0]!]! }) }
    : kit.ending(scene, result);
}

/** Whoever reads a shared result is not its "You". */
function share<T extends GameTypes>(table: Tableside<T>, scene: Scene<T>): void {
  const match = table.state.context.seating!.match!;
  const names = scene.names.map((name, seat) => (scene.seats.includes(seat) ? translated(match.names[seat]!) : name));
  const result = `${say(table.kit.title)}: ${addressed(ending(table.kit, { ...scene, names }, scene.result!).headline, names)}`;
  const link = table.linkTo(match.toCode());
  const shared = link ?? match.toCode();
  const look = { class: 'full-width' };
  table.showSheet({
    title: WORDS.share,
    body: () => [
      html`<p>${result}</p>`,
      button(WORDS.copyResult, () => table.copy(`${result}\n${shared}`), { ...look, primary: true }),
      button(link ? WORDS.copyLink : WORDS.copyCode, () => table.copy(shared), look),
    ],
  });
}

/** The story of a finished game, and what can be done with it if its match is here. */
export function endScreen<T extends GameTypes>(table: Tableside<T>, scene: Scene<T>): Drawn {
  const { match } = table.state.context.seating!;
  const watch = match && ((place?: number): void => table.send({ type: 'watch', place }));
  const review = (): void => {
    watch!(scene.log.length);
    table.send({ type: 'review' });
  };
  const buttons = html`<div class="row">
    ${button(WORDS.again, () => table.send({ type: 'again' }), { primary: true })}
    ${table.kit.coach && button(REVIEW_WORDS.review, review)} ${button(WORDS.watch, () => watch!())}
    ${button(WORDS.share, () => share(table, scene))}
  </div>`;
  return html`<div class="ending">
    ${story(table.kit, scene, watch)}
    <div class="outcome">${ending(table.kit, scene, scene.result!).summary}</div>
    ${match && buttons}
  </div>`;
}
