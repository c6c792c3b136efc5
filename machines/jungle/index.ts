import { simulator } from '../lab/simulate.js';
import { tuner } from '../lab/tuning/tune.js';
import { puzzleFinder } from '../puzzle/find.js';
import { loader } from '../record/index.js';
import { reviewer } from '../review/review.js';
import { coach } from './coach/index.js';
import { measures } from './figures.js';
import { jungle } from './game.js';
import { setter } from './puzzle/index.js';

export * from '../common.js';
export type { Moment, Review, ReviewSettings } from '../review/review.js';
export type { Move } from './notation.js';
export type { Options } from './options.js';
export type { View } from './types.js';
export { jungle };

/** Finds a position with a proved goal, and a solution. */
export const findPuzzle = /* @__PURE__ */ puzzleFinder([setter]);

/** Opens a record, a code, a link or a post of this game. Throws a `GameError` that names the line, the move and the cause. */
export const loadMatch = /* @__PURE__ */ loader([jungle]);

/** Has bots play many games. The same seed gives the same figures on any number of cores. */
export const simulate = /* @__PURE__ */ simulator([measures]);

/** Gives each seat's chance of winning over a game, its worst moves, and its luck apart from its skill. */
export const review = /* @__PURE__ */ reviewer([coach]);

/** Searches ranges of options for target figures. */
export const tune = /* @__PURE__ */ tuner([measures]);
