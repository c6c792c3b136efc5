import { refuse, type Refusal } from '../../core/errors.js';
import type { Seat } from '../../core/seats.js';
import { pieceOn } from '../effects.js';
import { mapOf, MAP_LIMIT, TRIAL } from '../map.js';
import { DONE, type Move, type MoveOf } from '../notation.js';
import { hexesOf, hexOf, nameOf, type Field, type Position } from '../position.js';
import type { Squad, SquadType } from '../squads.js';
import { groundsOf } from '../terrain.js';
import { checkEmpty, checkOwn, checkTurn, type Notes } from './checks.js';
import { REFUSALS } from '../refusals.js';

/** Scratch space for `reach`, which is what listing moves spends its time on. By hex, one more than the move that is left there. */
const left = new Uint8Array(MAP_LIMIT * MAP_LIMIT);
/** A hex joins it again for each cheaper way there, and a move is at most 50. */
const queue = new Uint16Array(MAP_LIMIT * MAP_LIMIT * 51);

/**
 * The empty hexes that the squad on `from` can pay to walk to, through friends but not enemies. With a `goal`, only
 * those from which it could still get there.
 */
export function reach({ options, at }: Field, from: number, goal = -1): number[] {
  const { hexes, distances } = mapOf(options);
  const grounds = groundsOf(options);
  const away = goal < 0 ? undefined : distances[goal];
  const { side, type } = at[from]!;
  const found: number[] = [];
  let tail = 1;
  queue[0] = from;
  left[from] = options.squads[type]!.move + 1;
  for (let head = 0; head < tail; head++) {
    const here = left[queue[head]!]!;
    if (here === 1) continue;
    for (const hex of hexes[queue[head]!]!.neighbours) {
      if (left[hex]! >= here - 1) continue;
      const there = at[hex];
      const { cost, impassable } = grounds[hex]!;
      const rest = here - cost;
      if (rest <= left[hex]! || impassable || (away && away[hex]! >= rest) || (there && there.side !== side)) continue;
      if (!there && !left[hex]) found.push(hex);
      left[hex] = rest;
      queue[tail++] = hex;
    }
  }
  while (tail) left[queue[--tail]!] = 0;
  return found;
}

function checkGround(field: Field, name: string, type: SquadType): Refusal | undefined {
  const { name: ground, cost, impassable } = groundsOf(field.options)[hexOf(field, name)]!;
  if (impassable) return refuse('out-of-reach', REFUSALS.impassable({ ground, name }));
  const { move } = field.options.squads[type]!;
  return cost > 1 ? refuse('out-of-reach', REFUSALS.costly({ ground, name, cost, move })) : undefined;
}

export function checkMove(position: Position, { from, to }: MoveOf<'move'>, seat: Seat): Refusal | undefined {
  const refusal = checkTurn(position, seat) ?? checkOwn(position, from, seat);
  if (refusal) return refusal;
  const start = hexOf(position, from);
  const { moved, type } = position.at[start]!;
  if (moved) return refuse('already-done', REFUSALS.hasMoved({ from }));
  const goal = hexOf(position, to);
  if (reach(position, start, goal).includes(goal)) return undefined;
  const steps = position.options.squads[type]!.move;
  return (
    checkEmpty(position, to) ??
    checkGround(position, to, type) ??
    refuse('out-of-reach', REFUSALS.outOfReach({ from, to, steps }))
  );
}

export function marches(position: Position, seat: Seat): Move[] {
  if (seat !== position.turn) return [];
  const { hexes } = mapOf(position.options);
  const moves: Move[] = [DONE];
  for (const start of hexesOf(position, seat)) {
    if (position.at[start]!.moved) continue;
    const from = hexes[start]!.name;
    for (const end of reach(position, start)) moves.push({ type: 'move', from, to: hexes[end]!.name });
  }
  return moves;
}

/** Whether this squad's Trial would change it now. */
export function mayAwaken({ options, at }: Field, { type, side }: Squad): boolean {
  const { becomes } = options.squads[type]!;
  return !!becomes && !(options.soleAwakened && at.some((other) => other?.type === becomes && other.side !== side));
}

export const awakensOn = (field: Field, squad: Squad, hex: number): boolean =>
  mapOf(field.options).hexes[hex]!.terrain === TRIAL[squad.side] && mayAwaken(field, squad);

/** What a squad becomes on its Trial. */
export function awakened({ squads }: Field['options'], squad: Squad): Squad {
  const type = squads[squad.type]!.becomes;
  return { ...squad, type, men: squads[type]!.men };
}

/** Ends a move or a retreat. A squad that awakens has used whatever it had used before. */
export function arrive(field: Field, from: number, to: number, how: 'moved' | 'retreated', note?: Notes): void {
  const { at } = field;
  const squad = how === 'moved' ? { ...at[from]!, moved: true } : at[from]!;
  at[from] = null;
  at[to] = squad;
  note?.({ type: how, squad: pieceOn(field, to), from: nameOf(field, from) });
  if (!awakensOn(field, squad, to)) return;
  at[to] = awakened(field.options, squad);
  note?.({ type: 'awakened', squad: pieceOn(field, to) });
}

export function march(position: Position, { from, to }: MoveOf<'move'>, _: Seat, note: Notes): void {
  arrive(position, hexOf(position, from), hexOf(position, to), 'moved', note);
}
