import { refuse, type Refusal } from '../../core/errors.js';
import type { Seat } from '../../core/seats.js';
import { pieceOn } from '../effects.js';
import { mapOf } from '../map.js';
import { DONE, type Move, type MoveOf } from '../notation.js';
import { hexesOf, hexOf, nameOf, type Position } from '../position.js';
import { SIDES, type Side } from '../squads.js';
import { checkOwn, checkZone, type Notes } from './checks.js';
import { REFUSALS } from '../refusals.js';

export const stillDeploying = ({ ready }: Position): Side[] => SIDES.filter((side) => !ready[side]);

export function checkDeploying(position: Position, _: Move, seat: Seat): Refusal | undefined {
  if (seat === 'chance') return refuse('not-your-turn', REFUSALS.sidesDeploy);
  return position.ready[seat] ? refuse('already-done', REFUSALS.deployed) : undefined;
}

export function checkSwap(position: Position, move: MoveOf<'swap'>, seat: Seat): Refusal | undefined {
  return (
    checkDeploying(position, move, seat) ??
    checkOwn(position, move.from, seat) ??
    checkZone(position, move.to, seat) ??
    (move.from === move.to ? refuse('bad-target', REFUSALS.sameHex) : undefined)
  );
}

export function deployments(position: Position, seat: Seat): Move[] {
  if (seat === 'chance' || position.ready[seat]) return [];
  const zone = mapOf(position.options).zones[seat]!;
  const moves: Move[] = [DONE];
  for (const from of hexesOf(position, seat)) {
    for (const to of zone) {
      if (to !== from) moves.push({ type: 'swap', from: nameOf(position, from), to: nameOf(position, to) });
    }
  }
  return moves;
}

export function swap(position: Position, move: MoveOf<'swap'>, _: Seat, note: Notes): void {
  const { at } = position;
  const from = hexOf(position, move.from);
  const to = hexOf(position, move.to);
  [at[from], at[to]] = [at[to]!, at[from]!];
  note?.({
    type: 'swapped',
    squad: pieceOn(position, to),
    from: move.from,
    other: at[from] ? pieceOn(position, from) : null,
  });
}

export function standReady(position: Position, _: Move, seat: Seat, note: Notes): void {
  position.ready = position.ready.with(seat as Side, true);
  note?.({ type: 'passed', side: seat as Side, stage: 'deploy' });
}
