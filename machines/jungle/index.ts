import type { View as GameView } from '../core/game.js';
import type { DiceSetup, Match } from '../core/match.js';
import { loadFrom } from '../record/index.js';
import { jungle, type Jungle } from './game.js';

export * from '../common.js';
export type { Move } from './notation.js';
export type { Options } from './options.js';
export { jungle };

export type View = GameView<Jungle>;

/** Opens a record, a code, a link or a post of this game. Throws a `GameError` that names the line, the move and the cause. */
export const loadMatch = (text: string, setup?: DiceSetup): Match<Jungle> => loadFrom([jungle], text, setup);
