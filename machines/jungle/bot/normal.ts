import type { Bot } from '../../core/bots.js';
import type { Random } from '../../core/random.js';
import type { Walker } from '../../core/walker.js';
import type { Move } from '../notation.js';
import { moverOf } from '../position.js';
import type { Jungle } from '../types.js';
import { after, beetleAtRichest, centralStart, DONE, mealFromHand, pushOrStop, shareBid } from './habits.js';
import { bestOf, findOutings, type Outing } from './outings.js';
import { central, findPost } from './posts.js';
import { leadOf, priceThings, type Prices } from './worth.js';

export const BID_SPREAD = 0.8;

const bestOuting = (walker: Walker<Jungle>, prices: Prices): Outing =>
  findOutings(walker, { prices, depth: 4, width: 3 }).find((outing) => !outing.walker.waiting?.chance)!;

/** Each seat still to move on this card makes the outing that is best for itself. */
export function finishCard(walker: Walker<Jungle>, prices: Prices): Walker<Jungle> {
  let at = walker;
  while (at.phase === 'card.moving') {
    at = bestOuting(at, prices).walker;
    at.play(moverOf(at.position), DONE);
  }
  return at;
}

export const isRaid = ({ type }: Move): boolean => type === 'squirrel' || type === 'capuchin';

/** The squirrel or the capuchin, where it gains more than the card is worth, or else the beetle. */
function allyCard(walker: Walker<Jungle>, seat: number, prices: Prices): Move | undefined {
  const moves = walker.moves(seat);
  const lead = (move: Move | undefined): number =>
    leadOf((move ? after(walker, seat, move) : walker).position, seat, prices);
  const raids = moves.filter(isRaid);
  const raid = raids.length ? bestOf([undefined, ...raids], lead) : undefined;
  return raid ?? beetleAtRichest(walker.position, moves, walker.phase === 'lastCall' ? 1 : 3);
}

function forage(walker: Walker<Jungle>, prices: Prices): Move {
  const { position } = walker;
  const outings = findOutings(walker, { prices, depth: 4, width: 3 });
  // A chest is worth a try while dungarees would last, once nothing better is left.
  const early = position.options.cards - position.drawn.length > position.options.trapCards * 2;
  const errand =
    outings[0]!.first ?? (early ? outings.find((outing) => outing.walker.waiting?.chance)?.first : undefined);
  return (errand ?? findPost(position, central)).move;
}

function choose(walker: Walker<Jungle>, seat: number, random: Random): Move | undefined {
  const { position, phase } = walker;
  if (phase === 'start.placing') return centralStart(walker.moves(seat), random);
  if (phase === 'beetle.choosing') return pushOrStop(position);
  if (phase === 'fight.bidding') return shareBid(position, seat, BID_SPREAD, random);
  const prices = priceThings(position, false);
  if (phase === 'card.laying') {
    return bestOf(walker.moves(seat), (move) =>
      leadOf(finishCard(after(walker, seat, move), prices).position, seat, prices),
    );
  }
  const card = allyCard(walker, seat, prices);
  if (phase === 'lastCall') return mealFromHand(walker.moves(seat)) ?? card ?? { type: 'ready' };
  return card ?? (seat === moverOf(position) ? forage(walker, prices) : undefined);
}

/** Plans the best route over this card, lays it to its own advantage, waits near the middle, and bids at random. */
export const normal: Bot<Jungle> = (walker, seat, random) => {
  const move = choose(walker, seat, random);
  return move && { move };
};
