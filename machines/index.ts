import { COACHES, GAMES, MEASURES, SETTERS } from './games.generated.js';
import { simulator } from './lab/simulate.js';
import { tuner } from './lab/tuning/tune.js';
import { puzzleFinder } from './puzzle/find.js';
import { loader } from './record/index.js';
import { reviewer } from './review/review.js';

export * from './by-name.generated.js';
export * from './common.js';
export type { Moment, Review, ReviewSettings } from './review/review.js';

/** Finds a position with a proved goal, and a solution. */
export const findPuzzle = /* @__PURE__ */ puzzleFinder(SETTERS);

/** Opens a record, a code, a link or a post, of any of our games or of `games`. Throws a `GameError` that names the line, the move and the cause. */
export const loadMatch = /* @__PURE__ */ loader(GAMES);

/** Has bots play many games, and gives the figures. */
export const simulate = /* @__PURE__ */ simulator(MEASURES);

/** Gives each seat's chance of winning over a game, its worst moves, and its luck apart from its skill. */
export const review = /* @__PURE__ */ reviewer(COACHES);

/** Searches ranges of options for target figures. */
export const tune = /* @__PURE__ */ tuner(MEASURES);
