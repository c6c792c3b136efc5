import { refuse, type Refusal } from '../../core/errors.js';
import type { Seat } from '../../core/seats.js';
import { counted } from '../../core/text.js';
import { pieceOn } from '../effects.js';
import { mapOf, MAP_LIMIT, TRIAL } from '../map.js';
import { DONE, type Move, type MoveOf } from '../notation.js';
import { hexesOf, hexOf, nameOf, type Field, type Position } from '../position.js';
import type { Squad } from '../squads.js';
import { checkEmpty, checkOwn, checkTurn, type Notes } from './checks.js';

/** Scratch space for `reach`, which is what listing moves spends its time on. */
const seen = new Uint8Array(MAP_LIMIT * MAP_LIMIT);
const queue = new Uint16Array(MAP_LIMIT * MAP_LIMIT);

/**
 * The empty hexes that the squad on `from` can walk to, through friends but not enemies, nearest first. With a `goal`,
 * only those from which it could still get there.
 */
export function reach({ options, at }: Field, from: number, goal = -1): number[] {
  const { hexes, distances } = mapOf(options);
  const away = goal < 0 ? undefined : distances[goal];
  const { side, type } = at[from]!;
  const found: number[] = [];
  let head = 0;
  let tail = 1;
  queue[0] = from;
  seen[from] = 1;
  for (let steps = options.squads[type].move; steps > 0 && head < tail; steps--) {
    for (const end = tail; head < end; head++) {
      for (const hex of hexes[queue[head]!]!.neighbours) {
        const there = at[hex];
        if (seen[hex] || (away && away[hex]! >= steps) || (there && there.side !== side)) continue;
        seen[hex] = 1;
        queue[tail++] = hex;
        if (!there) found.push(hex);
      }
    }
  }
  while (tail) seen[queue[--tail]!] = 0;
  return found;
}

export function checkMove(position: Position, { from, to }: MoveOf<'move'>, seat: Seat): Refusal | undefined {
  const refusal = checkTurn(position, seat) ?? checkOwn(position, from, seat);
  if (refusal) return refusal;
  const start = hexOf(position, from);
  const { moved, type } = position.at[start]!;
  if (moved) return refuse('already-done', `The squad on ${from} has moved already.`);
  const goal = hexOf(position, to);
  if (reach(position, start, goal).includes(goal)) return undefined;
  const steps = counted(position.options.squads[type].move, 'hex', 'hexes');
  return (
    checkEmpty(position, to) ??
    refuse('out-of-reach', `The squad on ${from} cannot reach ${to}: it moves ${steps}, and not through enemies.`)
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

export const awakensOn = ({ options }: Field, { type, side }: Squad, hex: number): boolean =>
  type === 'general' && mapOf(options).hexes[hex]!.terrain === TRIAL[side];

/** Ends a move or a retreat. The Awakened has used whatever the General had used. */
export function arrive(field: Field, from: number, to: number, how: 'moved' | 'retreated', note?: Notes): void {
  const { at } = field;
  const squad = how === 'moved' ? { ...at[from]!, moved: true } : at[from]!;
  at[from] = null;
  at[to] = squad;
  note?.({ type: how, squad: pieceOn(field, to), from: nameOf(field, from) });
  if (!awakensOn(field, squad, to)) return;
  at[to] = { ...squad, type: 'awakened', men: field.options.squads.awakened.men };
  note?.({ type: 'awakened', squad: pieceOn(field, to) });
}

export function march(position: Position, { from, to }: MoveOf<'move'>, _: Seat, note: Notes): void {
  arrive(position, hexOf(position, from), hexOf(position, to), 'moved', note);
}
