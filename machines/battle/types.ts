import type { Machine } from '../core/chart.js';
import type { View as ViewOf } from '../core/game.js';
import type { Effect } from './effects.js';
import type { Move } from './notation.js';
import type { Options } from './options.js';
import type { Position, Reason } from './position.js';
import type { OwnView } from './view.js';

export interface Battle {
  options: Options;
  position: Position;
  move: Move;
  effect: Effect;
  view: OwnView;
  reason: Reason;
  machine: Machine<Position, Move, Effect, Options>;
}

export type View = ViewOf<Battle>;
