/** Stamina, the hand, and the buttons for each phase. */
import { html, nothing } from 'lit';
import { ROTATIONS } from '../../../machines/jungle/card.js';
import type { Thing } from '../../../machines/jungle/hand.js';
import type { Move } from '../../../machines/jungle/notation.js';
import type { Drawn } from '../../board/scene.js';
import { addressed } from '../../board/you.js';
import { button } from '../../theme/button.js';
import { pileOfPoo } from '../../theme/emoji.generated.js';
import { glyph, icon, ICONS } from '../../theme/icons.js';
import { artOf, token } from './art.js';
import { bidding } from './bidding.js';
import { headOf } from './heads.js';
import { offers, type Outlook } from './outlook.js';
import { newLetters, piecesAt } from './pieces.js';
import { captionOf, explain, nameOfPiece } from './lore.js';
import { advice, pooOf, type Deed } from './speech.js';
import { WORDS } from './words.js';

const MOST_STAMINA_CARDS = 10;

function gauges({ scene, view, holder }: Outlook): Drawn {
  const monkey = view.monkeys[holder]!;
  const { stamina, maxStamina } = monkey;
  const cards = Array.from(
    { length: maxStamina > MOST_STAMINA_CARDS ? 0 : maxStamina },
    (_, index) => html`<i class=${index < stamina ? '' : 'spent'}></i>`,
  );
  const poo = [glyph(pileOfPoo()), WORDS.poo({ count: pooOf(monkey, view) })];
  const hidden = scene.viewer !== holder;
  const peek = (): void => scene.peek?.(hidden ? holder : undefined);
  return html`<div class="gauges">
    ${glyph(token(holder, headOf(scene.levels[holder])))}<span class="stamina">${cards}</span>
    <span>${WORDS.stamina({ count: stamina })}</span>
    ${
      scene.seats.length > 1 && scene.seats.includes(holder)
        ? button(hidden ? WORDS.peek : poo, peek, { class: 'count' })
        : html`<b class="count">${poo}</b>`
    }
  </div>`;
}

/** An empty hand leaves room to explain what is new on the card. */
function handOf({ view, holder, choose }: Outlook): Drawn {
  const { items, allies } = view.monkeys[holder]!;
  const cards = [...items, ...allies].map((card) => {
    const [name, caption] = [nameOfPiece(card, view.options), captionOf(card, view.options)];
    return button(
      html`<span>${glyph(artOf(view.options, card))} <b>${name}</b></span
        ><small>${caption}</small>`,
      () => choose({ card, holder }),
      {
        label: `${name}: ${caption}`,
      },
    );
  });
  if (cards.length) return html`<div class="hand">${cards}</div>`;
  const tips = newLetters(view).map((letter) => piecesAt(view.options)[letter]!);
  return html`<p class="tips muted">
    ${tips[0] ? [glyph(artOf(view.options, tips[0])), explain(tips[0], view.options)] : view.drawn.length ? WORDS.emptyHand : WORDS.pitch}
  </p>`;
}

/** The card that was picked from the hand: what it does, and each way to play it now. */
function picked({ scene, view, holder, choose, play }: Outlook, card: Thing): Drawn {
  const plays = scene
    .legal(holder)
    .filter((move) => card !== 'spider' && ('food' in move ? move.food : move.type) === card);
  return html`<p class="tips">${glyph(artOf(view.options, card))}${explain(card, view.options)}</p>
    <div class="actions">
      ${plays.map((move, index) => button(advice(move, scene), () => play(holder, move), { primary: !index }))}
      ${button(WORDS.back, () => choose({}), { primary: !plays.length && card !== 'spider' })}
    </div>`;
}

function actions(outlook: Outlook, seat: number): Drawn {
  const { scene, view, plan, walks, walk, choose, play, go } = outlook;
  const legal = scene.legal(seat);
  const offer = (text: Drawn, moves: readonly Move[], primary = false): Drawn =>
    button(text, offers(scene, seat, moves[0]!) ? () => play(seat, ...moves) : undefined, { primary });
  const plain = (move: Move, primary = false): Drawn => offer(advice(move, scene), [move], primary);

  if (view.beetle) return legal.map((move) => plain(move, move.type === 'stop'));
  if (view.phase === 'lastCall') {
    const meals = legal.filter(({ type }) => type === 'eat');
    return meals.length ? [offer(WORDS.eatAll, meals, true), plain({ type: 'ready' })] : plain({ type: 'ready' }, true);
  }
  if (walk && walk.path.length > 1) {
    return [
      walk.deeds.map((deed, index) =>
        button(WORDS.walkAnd[deed.type as Deed], () => go(walk, deed), { primary: !index }),
      ),
      button(walk.deeds.length ? WORDS.justWalk : WORDS.walk({ cost: walk.cost }), () => go(walk), {
        primary: !walk.deeds.length,
      }),
      button(WORDS.back, () => choose({})),
    ];
  }
  if (view.phase === 'card.laying') {
    const degrees = plan.degrees ?? 0;
    const turn = (): void => choose({ degrees: ROTATIONS[(degrees / 90 + 1) % 4] });
    return [button([icon(ICONS.retry), WORDS.turn], turn), offer(WORDS.lay, [{ type: 'rotate', degrees }], true)];
  }
  const here = walks.find((way) => way?.path.length === 1);
  // Done is urged only when nothing is left to fetch, and never takes the focus from the board before that.
  const idle = !walks.some((way) => way?.deeds.length);
  return here && [here.deeds.map((deed, index) => plain(deed, !index)), plain({ type: 'done' }, idle)];
}

export function controls(outlook: Outlook): Drawn {
  const { scene, view, plan, holder } = outlook;
  const { turn } = scene;
  if (view.fight)
    return turn === undefined ? html`<p class="tips muted">${WORDS.fightRule}</p>` : bidding(outlook, turn);
  const buttons = turn === undefined ? nothing : actions(outlook, turn);
  return html`<div
    class="tray"
    role="group"
    aria-label=${addressed(WORDS.handOf({ name: scene.names[holder]! }), scene.names)}
  >
    ${gauges(outlook)}
    ${
      plan.card
        ? picked(outlook, plan.card)
        : html`${handOf(outlook)}
            <div class="actions">${buttons}</div>`
    }
  </div>`;
}
