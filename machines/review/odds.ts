/** The arithmetic that the coaches share. */
import type { GameTypes } from '../core/game.js';
import type { Seat } from '../core/seats.js';
import type { Walker } from '../core/walker.js';
import type { Work } from './coach.js';

/** Near enough to `Math.exp` for a power of at most 0, and unlike it the same in every engine. */
function decay(power: number): number {
  let value = 1 / (1 - power / 1024);
  for (let squarings = 0; squarings < 10; squarings++) value *= value;
  return value;
}

/** Turns each seat's strength into its chance: a lead of 1 makes a seat e times as likely as another. */
export function softmax(strengths: readonly number[]): number[] {
  const most = Math.max(...strengths);
  const shares = strengths.map((strength) => decay(strength - most));
  const total = shares.reduce((sum, share) => sum + share);
  return shares.map((share) => share / total);
}

/** The chance that a seat loses by being this much less strong. */
export const lossOf = (strengths: readonly number[], seat: number, drop: number): number =>
  softmax(strengths)[seat]! - softmax(strengths.with(seat, strengths[seat]! - drop))[seat]!;

export const weighted = (features: readonly number[], weights: readonly number[]): number =>
  features.reduce((sum, feature, index) => sum + feature * weights[index]!, 0);

/** A draw has no winners, and is shared by all. */
export const sharesOf = (winners: readonly number[], seats: number): number[] =>
  Array.from({ length: seats }, (_, seat) => (winners.length ? +winners.includes(seat) / winners.length : 1 / seats));

export const meanOf = (rows: readonly (readonly number[])[]): number[] =>
  rows[0]!.map((_, seat) => rows.reduce((sum, row) => sum + row[seat]!, 0) / rows.length);

export const percent = (chance: number): number => Math.round(100 * chance);

export function after<T extends GameTypes>(walker: Walker<T>, seat: Seat, move: T['move']): Walker<T> {
  const next = walker.clone();
  next.play(seat, move);
  return next;
}

/** The mean of the chances after each outcome of the roll that is due, so that luck comes to nothing on average. */
export function* overRolls<T extends GameTypes>(
  walker: Walker<T>,
  chances: (next: Walker<T>) => Work<number[]>,
): Work<number[]> {
  const rows: number[][] = [];
  for (const roll of walker.moves('chance')) rows.push(yield* chances(after(walker, 'chance', roll)));
  return meanOf(rows);
}
