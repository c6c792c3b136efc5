/** The conditions that several rules share. */
import type { Note } from '../../core/chart.js';
import { refuse, type Refusal } from '../../core/errors.js';
import type { Seat } from '../../core/seats.js';
import type { Effect } from '../effects.js';
import { mapOf, ZONE } from '../map.js';
import { hexOf, type Field, type Position } from '../position.js';
import { REFUSALS } from '../refusals.js';

export type Notes = Note<Effect> | undefined;

const NOT_YOUR_TURN = refuse('not-your-turn', REFUSALS.notYourTurn);

export const checkTurn = (position: Position, seat: Seat): Refusal | undefined =>
  seat === position.turn ? undefined : NOT_YOUR_TURN;

export const checkHex = (field: Field, name: string): Refusal | undefined =>
  hexOf(field, name) < 0 ? refuse('bad-target', REFUSALS.noHex({ name })) : undefined;

export function checkEmpty(field: Field, name: string): Refusal | undefined {
  if (field.at[hexOf(field, name)]) return refuse('no-room', REFUSALS.occupied({ name }));
  return checkHex(field, name);
}

export function checkOwn(field: Field, name: string, seat: Seat): Refusal | undefined {
  const squad = field.at[hexOf(field, name)];
  if (!squad) return checkHex(field, name) ?? refuse('bad-target', REFUSALS.noSquad({ name }));
  return squad.side === seat ? undefined : refuse('not-yours', REFUSALS.enemys({ name }));
}

export function checkZone(field: Field, name: string, seat: Seat): Refusal | undefined {
  const hex = mapOf(field.options).hexes[hexOf(field, name)];
  if (!hex) return checkHex(field, name);
  return hex.terrain === ZONE[Number(seat)] ? undefined : refuse('bad-target', REFUSALS.notYourZone({ name }));
}
