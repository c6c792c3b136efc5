/** Reading the results table. */
import { mapOf } from '../map.js';
import type { Options, Outcome } from '../options.js';
import type { Field } from '../position.js';
import type { SquadType } from '../squads.js';
import { groundsOf } from '../terrain.js';

export const COLUMNS = ['column1', 'column2', 'column3', 'column4', 'column5', 'column6'] as const;

/** All that the die's meaning depends on. */
export interface Bout {
  readonly attacker: SquadType;
  readonly defender: SquadType;
  /** Columns that each gains from the ground under it. */
  readonly up: number;
  readonly down: number;
  /** The attacker is within the defender's own range. */
  readonly answerable: boolean;
}

interface Placed {
  readonly type: SquadType;
  readonly hex: string;
}

export function boutOf(options: Options, attacker: SquadType, from: number, defender: SquadType, to: number): Bout {
  const grounds = groundsOf(options);
  const away = mapOf(options).distances[from]![to]!;
  const answerable = away === 1 || away <= options.squads[defender]!.range;
  return { attacker, defender, up: grounds[from]!.attack, down: grounds[to]!.defence, answerable };
}

export const boutBetween = ({ options, at }: Field, attacker: number, defender: number): Bout =>
  boutOf(options, at[attacker]!.type, attacker, at[defender]!.type, defender);

export function boutOfPieces(options: Options, attacker: Placed, defender: Placed): Bout {
  const { places } = mapOf(options);
  return boutOf(options, attacker.type, places.get(attacker.hex)!, defender.type, places.get(defender.hex)!);
}

export const ratioOf = ({ squads }: Options, { attacker, defender }: Bout): number =>
  Math.floor(squads[attacker]!.attack / squads[defender]!.defence);

/** From 1 to 6. */
export const columnFor = (options: Options, bout: Bout): number =>
  Math.max(1, Math.min(COLUMNS.length, ratioOf(options, bout) + bout.up - bout.down));

export const columnOf = (field: Field, attacker: number, defender: number): number =>
  columnFor(field.options, boutBetween(field, attacker, defender));

/** A column's cells, by die from 1. */
export const cellsOf = ({ table }: Options, column: number): readonly Outcome[] => table[COLUMNS[column - 1]!];

/** Ruling: a defender that cannot reach back neither strikes back nor drives its attacker off. */
export const isOutOfReach = (printed: Outcome, { answerable }: Pick<Bout, 'answerable'>): boolean =>
  !answerable && (printed === 'CE' || printed === 'AR');

/** What a cell comes to. A result that would befall a squad that is immune to it becomes DR; a retreat becomes NE. */
export function outcomeOf({ squads }: Options, printed: Outcome, bout: Bout): Outcome {
  if (isOutOfReach(printed, bout)) return 'NE';
  const attackerIs = (result: Outcome): boolean => !!squads[bout.attacker]!.immune?.includes(result);
  const defenderIs = (result: Outcome): boolean => !!squads[bout.defender]!.immune?.includes(result);
  if (printed === 'NE' || printed === 'AR') return attackerIs(printed) ? 'NE' : printed;
  const mutual = bout.answerable && (printed === 'CE' || printed === 'CL');
  const spared = defenderIs(printed) || (mutual && attackerIs(printed));
  return spared ? (defenderIs('DR') ? 'NE' : 'DR') : printed;
}

/** What each face of the die comes to, from 1. */
export const outcomesOf = (options: Options, bout: Bout): Outcome[] =>
  cellsOf(options, columnFor(options, bout)).map((printed) => outcomeOf(options, printed, bout));
