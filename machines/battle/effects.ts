import type { Hand } from './notation.js';
import type { Outcome } from './options.js';
import { nameOf, type Field } from './position.js';
import type { Side, SquadType } from './squads.js';

/** A squad and where it stands. */
export interface Piece {
  readonly id: number;
  readonly side: Side;
  readonly type: SquadType;
  readonly hex: string;
}

export type Stage = 'deploy' | 'move' | 'attack' | 'replenish';

export type Effect =
  /** `squad` is where it has come to. Another that stood there has gone to `from`. */
  | { readonly type: 'swapped'; readonly squad: Piece; readonly from: string; readonly other: Piece | null }
  /** Both hands are shown, by side. A tie has no winner. */
  | { readonly type: 'thrown'; readonly hands: readonly Hand[]; readonly winner: Side | null }
  | { readonly type: 'moved' | 'retreated'; readonly squad: Piece; readonly from: string }
  | { readonly type: 'awakened' | 'spawned'; readonly squad: Piece }
  | { readonly type: 'healed'; readonly squad: Piece; readonly men: number }
  /** A die is due. `countered` is a counter-offensive, with the roles already swapped. */
  | {
      readonly type: 'attacked' | 'countered';
      readonly attacker: Piece;
      readonly defender: Piece;
      readonly column: number;
    }
  /** `printed` is the table's cell, and `outcome` what it comes to after immunity and range. */
  | {
      readonly type: 'rolled';
      readonly attacker: Piece;
      readonly defender: Piece;
      readonly column: number;
      readonly die: number;
      readonly printed: Outcome;
      readonly outcome: Outcome;
    }
  /** It has `lost` men and lives, with `men` left. */
  | { readonly type: 'wounded'; readonly squad: Piece; readonly by: Piece; readonly lost: number; readonly men: number }
  /** `lost` is all the men that it still had. */
  | {
      readonly type: 'eliminated';
      readonly squad: Piece;
      readonly by: Piece;
      readonly lost: number;
      readonly cause: 'beaten' | 'wounds' | 'trapped';
    }
  /** A side has said `done`. */
  | { readonly type: 'passed'; readonly side: Side; readonly stage: Stage }
  /** A side's count on the banana has risen, or has gone back to 0. */
  | { readonly type: 'held'; readonly side: Side; readonly held: number }
  | { readonly type: 'round'; readonly round: number };

export function pieceOn(field: Field, hex: number): Piece {
  const { id, side, type } = field.at[hex]!;
  return { id, side, type, hex: nameOf(field, hex) };
}
