/** Whose move it is, and the dice: what the other rules have in common. */
import type { Check } from '../../core/chart.js';
import { refuse, type Refusal } from '../../core/errors.js';
import type { Seat } from '../../core/seats.js';
import type { Move, MoveOf } from '../notation.js';
import { moverOf, type Monkey, type Position } from '../position.js';
import { REFUSALS } from '../refusals.js';

export const NO_MOVES: readonly never[] = [];

const NOT_YOUR_TURN = refuse('not-your-turn', REFUSALS.notYourMove);
const NOT_CHANCE = refuse('not-your-turn', REFUSALS.forChance);
const ROLLS = [1, 2, 3, 4, 5, 6].map((die): MoveOf<'roll'> => ({ type: 'roll', die }));

/** For a seat that a check has found to be a player's. */
export const monkeyOf = ({ monkeys }: Position, seat: Seat): Monkey => monkeys[seat as number]!;

export const checkSeat = (due: number, seat: Seat): Refusal | undefined => (seat === due ? undefined : NOT_YOUR_TURN);

export const checkTurn: Check<Position, Move> = (position, _, seat) => checkSeat(moverOf(position), seat);

export const checkChance: Check<Position, Move> = (_, __, seat) => (seat === 'chance' ? undefined : NOT_CHANCE);

export const listRolls = (_: Position, seat: Seat): readonly Move[] => (seat === 'chance' ? ROLLS : NO_MOVES);

export const theMover = (position: Position): number[] => [moverOf(position)];

export function finish(position: Position): void {
  position.finished++;
}

export const allFinished = ({ finished, monkeys }: Position): boolean => finished === monkeys.length;

/** A lister that offers these moves, wherever their check allows them. */
export const allowed =
  <Own extends Move>(moves: readonly Own[], check: Check<Position, Own>) =>
  (position: Position, seat: Seat): Own[] =>
    moves.filter((move) => !check(position, move, seat));
