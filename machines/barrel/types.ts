import type { Machine } from '../core/chart.js';
import type { View as ViewOf } from '../core/game.js';
import type { Effect } from './effects.js';
import type { Move } from './notation.js';
import type { Options } from './options.js';
import type { Position } from './position.js';
import type { Reason } from './rules/week.js';
import type { BarrelView } from './view.js';

export interface BarrelTypes {
  options: Options;
  position: Position;
  move: Move;
  effect: Effect;
  view: BarrelView;
  reason: Reason;
  machine: Machine<Position, Move, Effect, Options>;
}

export type View = ViewOf<BarrelTypes>;
