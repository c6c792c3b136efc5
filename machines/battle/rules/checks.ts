/** The conditions that several rules share. */
import type { Note } from '../../core/chart.js';
import { refuse, type Refusal } from '../../core/errors.js';
import type { Seat } from '../../core/seats.js';
import type { Effect } from '../effects.js';
import { mapOf, ZONE } from '../map.js';
import { hexOf, type Field, type Position } from '../position.js';

export type Notes = Note<Effect> | undefined;

const NOT_YOUR_TURN = refuse('not-your-turn', 'It is not your turn.');

export const checkTurn = (position: Position, seat: Seat): Refusal | undefined =>
  seat === position.turn ? undefined : NOT_YOUR_TURN;

export const checkHex = (field: Field, name: string): Refusal | undefined =>
  hexOf(field, name) < 0 ? refuse('bad-target', `The map has no hex ${name}.`) : undefined;

export function checkEmpty(field: Field, name: string): Refusal | undefined {
  if (field.at[hexOf(field, name)]) return refuse('no-room', `There is a squad on ${name} already.`);
  return checkHex(field, name);
}

export function checkOwn(field: Field, name: string, seat: Seat): Refusal | undefined {
  const squad = field.at[hexOf(field, name)];
  if (!squad) return checkHex(field, name) ?? refuse('bad-target', `There is no squad on ${name}.`);
  return squad.side === seat ? undefined : refuse('not-yours', `The squad on ${name} is the enemy's.`);
}

export function checkZone(field: Field, name: string, seat: Seat): Refusal | undefined {
  const hex = mapOf(field.options).hexes[hexOf(field, name)];
  if (!hex) return checkHex(field, name);
  return hex.terrain === ZONE[Number(seat)] ? undefined : refuse('bad-target', `Hex ${name} is not in your zone.`);
}
