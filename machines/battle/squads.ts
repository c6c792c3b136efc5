/** West is 0 and East is 1. */
export type Side = 0 | 1;

export const SIDES = [0, 1] as const;
export const SIDE_LABELS = ['West', 'East'] as const;

export const enemyOf = (side: number): Side => (side ? 0 : 1);

/** The built-in types. A game's own are the keys of its options `reserves`, `armies` and `squads`. */
export const RESERVE_TYPES = ['militia', 'knight', 'storm', 'mage'] as const;
export const ARMY_TYPES = [...RESERVE_TYPES, 'general'] as const;
export const SQUAD_TYPES = [...ARMY_TYPES, 'awakened'] as const;

export type BuiltInType = (typeof SQUAD_TYPES)[number];
/** A built-in type, or a designer's. */
export type SquadType = BuiltInType | (string & {});

/** The types that a group of options has a row for. */
export const typesIn = (rows: object): SquadType[] => Object.keys(rows);

/** East's own names. They are understood from either side, and never written in a move or a view. */
export const EAST_NAMES = { warrior: 'knight', shaman: 'mage' } as const;

/** Never changed: a rule puts a new one in its place, so that copies of a position can share them. */
export interface Squad {
  /** Stays with the squad all game, and passes from a General to The Awakened. */
  readonly id: number;
  readonly side: Side;
  readonly type: SquadType;
  readonly men: number;
  /** In this turn. */
  readonly moved: boolean;
  readonly attacked: boolean;
}

/** An option that is one number for both sides, or one for each. */
export const forSide = (count: number | readonly number[], side: Side): number =>
  typeof count === 'number' ? count : count[side]!;
