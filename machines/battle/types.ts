import type { View as ViewOf } from '../core/game.js';
import type { Effect } from './effects.js';
import type { machine } from './machine.js';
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
  machine: typeof machine;
}

export type View = ViewOf<Battle>;
