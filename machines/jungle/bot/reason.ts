import type { Walker } from '../../core/walker.js';
import { nameOf } from '../card.js';
import type { Move } from '../notation.js';
import type { Jungle } from '../types.js';
import { REASONS, thingAt } from '../words.js';

/** The plainest thing to be said for a move. `goal` is the square of the thing that it is meant to fetch. */
export function reasonFor({ position, phase }: Walker<Jungle>, seat: number, move: Move, goal?: number): string {
  if (goal !== undefined) {
    const words = move.type === 'howler' ? REASONS.cover : 'food' in move ? REASONS.fuel : REASONS.route;
    return words({ thing: thingAt(position.card[goal]!, position.options), square: nameOf(goal) });
  }
  if (move.type === 'eat' && phase === 'lastCall') return REASONS.lastMeal;
  if (move.type === 'bid' && !position.monkeys[seat]!.poo) return REASONS.noBid;
  if (move.type === 'bid' && position.round === position.options.fightRounds) return REASONS.lastBid;
  // The other moves are made only to fetch something.
  return REASONS[move.type as Extract<Move['type'], keyof typeof REASONS>];
}
