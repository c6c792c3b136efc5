import { refuse, type Refusal } from '../../core/errors.js';
import type { Seat } from '../../core/seats.js';
import { HANDS, type Hand, type Move, type MoveOf } from '../notation.js';
import type { Position } from '../position.js';
import { SIDES, type Side } from '../squads.js';
import type { Notes } from './checks.js';
import { REFUSALS } from '../refusals.js';

const THROWS = HANDS.map((hand): Move => ({ type: 'throw', hand }));

export const stillToThrow = ({ hands }: Position): Side[] => SIDES.filter((side) => !hands[side]);

export function checkThrow(position: Position, _: Move, seat: Seat): Refusal | undefined {
  if (seat === 'chance') return refuse('not-your-turn', REFUSALS.sidesThrow);
  return position.hands[seat] ? refuse('already-done', REFUSALS.hasThrown) : undefined;
}

export const throws = (position: Position, seat: Seat): Move[] =>
  THROWS.filter((move) => !checkThrow(position, move, seat));

export function throwHand(position: Position, { hand }: MoveOf<'throw'>, seat: Seat): void {
  position.hands = position.hands.with(seat as Side, hand);
}

export function showHands(position: Position, _: Move, __: Seat, note: Notes): void {
  const hands = position.hands as readonly [Hand, Hand];
  const lead = (HANDS.indexOf(hands[0]) - HANDS.indexOf(hands[1]) + 3) % 3;
  position.winner = lead ? SIDES[lead - 1]! : null;
  position.turn = position.winner ?? 0;
  position.hands = [null, null];
  note?.({ type: 'thrown', hands, winner: position.winner });
}

export function skipThrow(position: Position): void {
  position.winner = position.turn = position.options.opener === 'West' ? 0 : 1;
}

/** Leaves only the fact that the rival has thrown. */
export function concealThrow(position: Position, seat: number): void {
  position.hands = position.hands.map((hand, side) => (hand && side !== seat ? HANDS[0] : hand));
}
