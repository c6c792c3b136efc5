import type { Result } from '../core/game.js';
import { formation } from './formation.js';
import { mapOf } from './map.js';
import type { Hand } from './notation.js';
import type { Options, Outcome } from './options.js';
import { forSide, SIDES } from './squads.js';
import type { RESERVE_TYPES, Side, Squad, SquadType } from './squads.js';

export type Reason = 'elimination' | 'banana' | 'time';

export type Reserve = Readonly<Record<(typeof RESERVE_TYPES)[number], number> & Record<string, number>>;

/** As much of a position as it takes to say where a squad can go, and what an attack would do. */
export interface Field {
  readonly options: Options;
  /** By hex. */
  readonly at: (Squad | null)[];
}

/** Two hexes. A counter-offensive turns them round. */
export interface Fight {
  readonly attacker: number;
  readonly defender: number;
  /** What the die gave, once it is rolled. */
  readonly outcome: Outcome | null;
}

/** Only `at` is changed in place. The lists by side are replaced whole, so that a copy can share them. */
export interface Position extends Field {
  round: number;
  /** Who has finished deploying. */
  ready: readonly boolean[];
  hands: readonly (Hand | null)[];
  /** Who won this round's throw; nobody until it is won. */
  winner: Side | null;
  turn: Side;
  fight: Fight | null;
  /** The hex of the squad that must retreat, and of the squad that it fought. */
  retreat: { readonly hex: number; readonly foe: number } | null;
  reserves: readonly Reserve[];
  /** The count that wins the banana. */
  held: readonly number[];
  /** Turns counted on the banana in all, which decide on time. */
  counted: readonly number[];
  /** How many squads have ever stood on the map: the next one's `id`. */
  raised: number;
  result: Result<Reason> | null;
}

export const newSquad = (id: number, side: Side, type: SquadType, men: number): Squad => ({
  id,
  side,
  type,
  men,
  moved: false,
  attacked: false,
});

export function start(options: Options): Position {
  const placed = formation(options);
  const at = mapOf(options).hexes.map((): Squad | null => null);
  placed.forEach(({ side, type, hex, men }, id) => (at[hex] = newSquad(id, side, type, men)));
  const reserve = (side: Side): Reserve =>
    Object.fromEntries(
      Object.entries(options.reserves).map(([type, count]) => [type, forSide(count, side)]),
    ) as Reserve;
  const held = SIDES.map((side) => forSide(options.held, side));
  return {
    options,
    at,
    round: 1,
    ready: SIDES.map(() => options.setup.length > 0),
    hands: [null, null],
    winner: null,
    turn: 0,
    fight: null,
    retreat: null,
    reserves: SIDES.map(reserve),
    held,
    counted: held,
    raised: placed.length,
    result: null,
  };
}

export const copy = (position: Position): Position => ({ ...position, at: position.at.slice() });

/** The place in `at` of a hex's name, or -1 if the map has no such hex. */
export const hexOf = (field: Field, name: string): number => mapOf(field.options).places.get(name) ?? -1;

export const nameOf = (field: Field, hex: number): string => mapOf(field.options).hexes[hex]!.name;

/** The hexes on which a side's squads stand. */
export function hexesOf({ at }: Field, side: number): number[] {
  const hexes: number[] = [];
  for (let hex = 0; hex < at.length; hex++) if (at[hex]?.side === side) hexes.push(hex);
  return hexes;
}
