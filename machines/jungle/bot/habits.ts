/** Choices that need no search, shared by the levels. */
import type { Random } from '../../core/random.js';
import type { Walker } from '../../core/walker.js';
import { squareOf } from '../card.js';
import type { Move } from '../notation.js';
import type { Position } from '../position.js';
import type { Jungle } from '../types.js';
import { bestOf } from './outings.js';
import { central } from './posts.js';

export const DONE: Move = { type: 'done' };

export function after(walker: Walker<Jungle>, seat: number | 'chance', move: Move): Walker<Jungle> {
  const next = walker.clone();
  next.play(seat, move);
  return next;
}

/** A tree near the middle; which of several is left to chance. */
export const centralStart = (moves: readonly Move[], random: Random): Move =>
  bestOf(moves, (move) => random.fraction() / 100 + ('square' in move ? central(squareOf(move.square)) : 0))!;

export const mealFromHand = (moves: readonly Move[]): Move | undefined =>
  moves.find((move) => move.type === 'eat' && move.food);

/** The beetle's move against the richest rival, if that one has at least this much. */
export function beetleAtRichest({ monkeys }: Position, moves: readonly Move[], least: number): Move | undefined {
  const beetles = moves.filter((move) => move.type === 'beetle').filter(({ rival }) => monkeys[rival]!.poo >= least);
  return bestOf(beetles, ({ rival }) => monkeys[rival]!.poo);
}

/** Pushes while a push is expected to take more than stopping. */
export function pushOrStop({ beetle, monkeys, options }: Position): Move {
  const { haul, rival } = beetle!;
  const pushed = Math.min(haul + options.beetleGain, monkeys[rival]!.poo) * options.beetleOdds;
  return { type: pushed > haul * 6 ? 'push' : 'stop' };
}

/** A random amount about an even share of what is left, give or take `spread` shares. */
export function shareBid({ monkeys, options, round }: Position, seat: number, spread: number, random: Random): Move {
  const { poo } = monkeys[seat]!;
  const rounds = options.fightRounds - round + 1;
  const share = (poo / rounds) * (1 + spread * (2 * random.fraction() - 1));
  return { type: 'bid', poo: rounds > 1 ? Math.min(poo, Math.floor(share + random.fraction())) : poo };
}
