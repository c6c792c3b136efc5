/** What a player can work out before committing to a move, for the board and the hint. */
import { mapOf } from './map.js';
import type { Outcome } from './options.js';
import { copy, hexesOf, hexOf, nameOf, type Position } from './position.js';
import { arrive, reach } from './rules/move.js';
import { refuges } from './rules/retreat.js';
import { columnOf } from './rules/table.js';
import { enemyOf, type Side } from './squads.js';

export interface Prospect {
  readonly hex: string;
  readonly column: number;
}

export const columnBetween = (position: Position, from: string, to: string): number =>
  columnOf(position, hexOf(position, from), hexOf(position, to));

/** The enemies that the squad on `from` could attack after moving to `to`, best column first. */
export function prospects(position: Position, from: string, to: string): Prospect[] {
  const after = copy(position);
  const end = hexOf(position, to);
  arrive(after, hexOf(position, from), end, 'moved');
  const enemy = enemyOf(after.at[end]!.side);
  return mapOf(position.options)
    .hexes[end]!.neighbours.filter((hex) => after.at[hex]?.side === enemy)
    .map((hex) => ({ hex: nameOf(position, hex), column: columnOf(after, end, hex) }))
    .sort((one, other) => other.column - one.column);
}

/** Whether the squad on `hex` would have nowhere to retreat from the one on `foe`. */
export const isTrapped = (position: Position, hex: string, foe: string): boolean =>
  !refuges(position, hexOf(position, hex), hexOf(position, foe)).length;

/** The hexes that a side could move to if it were its turn, or that its squad on `only` could. */
export const reachOf = (position: Position, side: Side, only?: string): string[] =>
  hexesOf(position, side)
    .filter((hex) => !only || nameOf(position, hex) === only)
    .flatMap((hex) => reach(position, hex).map((end) => nameOf(position, end)));

/** A column's outcomes in the order of the die, each with the faces that give it. */
export function facesByOutcome(outcomes: readonly Outcome[]): [outcome: Outcome, faces: number[]][] {
  return [...new Set(outcomes)].map((outcome) => [
    outcome,
    outcomes.flatMap((own, index) => (own === outcome ? index + 1 : [])),
  ]);
}
