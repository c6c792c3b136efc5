/** Reading the results table. */
import { mapOf } from '../map.js';
import type { Options, Outcome } from '../options.js';
import type { Field } from '../position.js';
import type { SquadType } from '../squads.js';

export const COLUMNS = ['column1', 'column2', 'column3', 'column4', 'column5', 'column6'] as const;

export const ratioOf = ({ squads }: Options, attacker: SquadType, defender: SquadType): number =>
  Math.floor(squads[attacker].attack / squads[defender].defence);

/** From 1 to 6. `slope` is 1 where only the attacker has high ground, and -1 where only the defender has. */
export function columnFor(options: Options, attacker: SquadType, defender: SquadType, slope: number): number {
  return Math.max(1, Math.min(COLUMNS.length, ratioOf(options, attacker, defender) + slope * options.highGround));
}

export function columnOf({ options, at }: Field, attacker: number, defender: number): number {
  const { hexes } = mapOf(options);
  const slope = Number(hexes[attacker]!.terrain === '^') - Number(hexes[defender]!.terrain === '^');
  return columnFor(options, at[attacker]!.type, at[defender]!.type, slope);
}

/** A column's cells, by die from 1. */
export const cellsOf = ({ table }: Options, column: number): readonly Outcome[] => table[COLUMNS[column - 1]!];

/** The Awakened turns CE and CL into DR on either side of a fight, and DRW too when it defends. */
export function afterImmunity(printed: Outcome, attacker: SquadType, defender: SquadType): Outcome {
  if (printed === 'DRW') return defender === 'awakened' ? 'DR' : printed;
  const immune = attacker === 'awakened' || defender === 'awakened';
  return immune && (printed === 'CE' || printed === 'CL') ? 'DR' : printed;
}

/** What each face of the die comes to, from 1, between these two types. */
export const outcomesOf = (options: Options, column: number, attacker: SquadType, defender: SquadType): Outcome[] =>
  cellsOf(options, column).map((printed) => afterImmunity(printed, attacker, defender));
