import { refuse, type Refusal } from '../../core/errors.js';
import type { Seat } from '../../core/seats.js';
import { pieceOn } from '../effects.js';
import { mapOf } from '../map.js';
import { DONE, type Move, type MoveOf } from '../notation.js';
import { hexesOf, hexOf, nameOf, newSquad, type Field, type Position } from '../position.js';
import { typesIn } from '../squads.js';
import { checkEmpty, checkOwn, checkTurn, checkZone, type Notes } from './checks.js';
import { REFUSALS } from '../refusals.js';

const isWounded = ({ at, options }: Field, hex: number): boolean => at[hex]!.men < options.squads[at[hex]!.type]!.men;

export function checkHeal(position: Position, { hex }: MoveOf<'heal'>, seat: Seat): Refusal | undefined {
  const refusal = checkTurn(position, seat) ?? checkOwn(position, hex, seat);
  if (refusal || isWounded(position, hexOf(position, hex))) return refusal;
  return refuse('not-allowed', REFUSALS.fullStrength({ hex }));
}

export function checkSpawn(position: Position, { squad, hex }: MoveOf<'spawn'>, seat: Seat): Refusal | undefined {
  if (!Object.hasOwn(position.options.reserves, squad)) return refuse('not-understood', REFUSALS.noReserve({ squad }));
  const left = position.reserves[position.turn]![squad];
  return (
    checkTurn(position, seat) ??
    (left ? undefined : refuse('cannot-afford', REFUSALS.reserveEmpty)) ??
    checkZone(position, hex, seat) ??
    checkEmpty(position, hex)
  );
}

export function replenishments(position: Position, seat: Seat): Move[] {
  if (seat !== position.turn) return [];
  const moves: Move[] = [DONE];
  for (const hex of hexesOf(position, seat)) {
    if (isWounded(position, hex)) moves.push({ type: 'heal', hex: nameOf(position, hex) });
  }
  const free = mapOf(position.options).zones[seat]!.filter((hex) => !position.at[hex]);
  for (const squad of typesIn(position.options.reserves)) {
    if (!position.reserves[seat]![squad]) continue;
    for (const hex of free) moves.push({ type: 'spawn', squad, hex: nameOf(position, hex) });
  }
  return moves;
}

export function heal(position: Position, move: MoveOf<'heal'>, _: Seat, note: Notes): void {
  const hex = hexOf(position, move.hex);
  const squad = position.at[hex]!;
  const { men } = position.options.squads[squad.type]!;
  position.at[hex] = { ...squad, men };
  note?.({ type: 'healed', squad: pieceOn(position, hex), men });
}

export function spawn(position: Position, move: MoveOf<'spawn'>, _: Seat, note: Notes): void {
  const { turn, reserves, options } = position;
  const hex = hexOf(position, move.hex);
  position.at[hex] = newSquad(position.raised++, turn, move.squad, options.squads[move.squad]!.men);
  position.reserves = reserves.with(turn, { ...reserves[turn]!, [move.squad]: reserves[turn]![move.squad]! - 1 });
  note?.({ type: 'spawned', squad: pieceOn(position, hex) });
}
