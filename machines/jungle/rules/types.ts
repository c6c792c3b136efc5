import type * as chart from '../../core/chart.js';
import type { Effect } from '../effects.js';
import type { Move, MoveOf } from '../notation.js';
import type { Position } from '../position.js';

export type Check<Type extends Move['type'] = Move['type']> = chart.Check<Position, MoveOf<Type>>;

/** A rule for a move that its check has allowed. Where the seat is chance's, the rule does not read it. */
export type Rule<Type extends Move['type'] = Move['type']> = (
  position: Position,
  move: MoveOf<Type>,
  seat: number,
  note?: chart.Note<Effect>,
) => void;
