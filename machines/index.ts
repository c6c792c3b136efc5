import type { DiceSetup, Match } from './core/match.js';
import { GAMES } from './games.js';
import { simulator } from './lab/simulate.js';
import { MEASURES } from './measures.js';
import { loadFrom } from './record/index.js';

export { barrel } from './barrel/game.js';
export { battle } from './battle/game.js';
export * from './common.js';
export { jungle } from './jungle/game.js';

/** Opens a record, a code, a link or a post, of any game. Throws a `GameError` that names the line, the move and the cause. */
export const loadMatch = (text: string, setup?: DiceSetup): Match => loadFrom(GAMES, text, setup);

/** Has bots play many games, and gives the figures. */
export const simulate = /* @__PURE__ */ simulator(MEASURES);
