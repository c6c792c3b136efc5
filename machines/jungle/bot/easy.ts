import type { Bot } from '../../core/bots.js';
import type { Random } from '../../core/random.js';
import type { Walker } from '../../core/walker.js';
import type { Move } from '../notation.js';
import type { Jungle } from '../types.js';
import { after, DONE, mealFromHand, shareBid } from './habits.js';
import { findOutings } from './outings.js';
import { beginnersPrices } from './worth.js';

const ALLY_CARDS = ['squirrel', 'capuchin', 'beetle'];

function choose(walker: Walker<Jungle>, seat: number, random: Random): Move {
  const { position, phase } = walker;
  const moves = walker.moves(seat);
  if (phase === 'fight.bidding') return shareBid(position, seat, 1, random);
  if (phase === 'card.laying') {
    const safe = moves.filter((move) => !after(walker, seat, move).position.monkeys[seat]!.landingLoss);
    return random.pick(safe.length ? safe : moves);
  }
  const atOnce = mealFromHand(moves) ?? moves.find(({ type }) => ALLY_CARDS.includes(type));
  if (atOnce || phase !== 'card.moving') return atOnce ?? random.pick(moves);
  return findOutings(walker, { prices: beginnersPrices(position.options), depth: 1, width: 1 })[0]!.first?.move ?? DONE;
}

/** A beginner: fetches one thing at a time, eats and plays cards at once, and gives no thought to the next card. */
export const easy: Bot<Jungle> = (walker, seat, random) =>
  walker.toAct().includes(seat) ? { move: choose(walker, seat, random) } : undefined;
