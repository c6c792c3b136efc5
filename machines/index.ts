import { setter as barrelSetter } from './barrel/puzzle/index.js';
import { setter as battleSetter } from './battle/puzzle/index.js';
import { COACHES } from './coaches.js';
import type { DiceSetup, Match } from './core/match.js';
import { GAMES } from './games.js';
import { setter as jungleSetter } from './jungle/puzzle/index.js';
import { simulator } from './lab/simulate.js';
import { tuner } from './lab/tuning/tune.js';
import { MEASURES } from './measures.js';
import { puzzleFinder } from './puzzle/find.js';
import { loadFor } from './record/index.js';
import { reviewer } from './review/review.js';

export { barrel } from './barrel/game.js';
export { battle } from './battle/game.js';
export * from './common.js';
export { jungle } from './jungle/game.js';
export type { Moment, Review, ReviewSettings } from './review/review.js';

/** Finds a position with a proved goal, and a solution. */
export const findPuzzle = /* @__PURE__ */ puzzleFinder([jungleSetter, barrelSetter, battleSetter]);

/** Opens a record, a code, a link or a post, of any game. Throws a `GameError` that names the line, the move and the cause. */
export const loadMatch = (text: string, setup?: DiceSetup): Match => loadFor(GAMES, text, setup);

/** Has bots play many games, and gives the figures. */
export const simulate = /* @__PURE__ */ simulator(MEASURES);

/** Gives each seat's chance of winning over a game, its worst moves, and its luck apart from its skill. */
export const review = /* @__PURE__ */ reviewer(COACHES);

/** Searches ranges of options for target figures. */
export const tune = /* @__PURE__ */ tuner(MEASURES);
