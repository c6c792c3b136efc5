/** What a player can work out before committing to a move, for the previews and the hint. */
import { hexesWithin, mapOf } from './map.js';
import type { Outcome } from './options.js';
import { hexesOf, hexOf, nameOf, type Field } from './position.js';
import { arrive, reach } from './rules/move.js';
import { refuges } from './rules/retreat.js';
import { columnOf } from './rules/table.js';
import { enemyOf, type Side } from './squads.js';

export interface Prospect {
  readonly hex: string;
  readonly column: number;
}

export const columnBetween = (field: Field, from: string, to: string): number =>
  columnOf(field, hexOf(field, from), hexOf(field, to));

/** The enemies that the squad on `from` could attack after moving to `to`, best column first. */
export function prospects(field: Field, from: string, to: string): Prospect[] {
  const after = { options: field.options, at: field.at.slice() };
  const end = hexOf(field, to);
  arrive(after, hexOf(field, from), end, 'moved');
  const enemy = enemyOf(after.at[end]!.side);
  return hexesWithin(mapOf(field.options), end, field.options.squads[after.at[end]!.type]!.range)
    .filter((hex) => after.at[hex]?.side === enemy)
    .map((hex) => ({ hex: nameOf(field, hex), column: columnOf(after, end, hex) }))
    .sort((one, other) => other.column - one.column);
}

/** Whether the squad on `hex` would have nowhere to retreat from the one on `foe`. */
export const isTrapped = (field: Field, hex: string, foe: string): boolean =>
  !refuges(field, hexOf(field, hex), hexOf(field, foe)).length;

/** The hexes that a side could move to if it were its turn, or that its squad on `only` could. */
export const reachOf = (field: Field, side: Side, only?: string): string[] =>
  hexesOf(field, side)
    .filter((hex) => !only || nameOf(field, hex) === only)
    .flatMap((hex) => reach(field, hex).map((end) => nameOf(field, end)));

/** A column's outcomes in the order of the die, each with the faces that give it. */
export function facesByOutcome(outcomes: readonly Outcome[]): [outcome: Outcome, faces: number[]][] {
  return [...new Set(outcomes)].map((outcome) => [
    outcome,
    outcomes.flatMap((own, index) => (own === outcome ? index + 1 : [])),
  ]);
}
