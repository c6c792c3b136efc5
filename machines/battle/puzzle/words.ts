import { wordsOf } from '../../lang/catalogue.js';
import { battlePuzzle } from '../../lang/english.generated.js';

export const WORDS = /* @__PURE__ */ wordsOf(battlePuzzle);

/** For whoever wrote the page, in the manual's language. */
export const COMPLAINTS = {
  notMoving: 'This goal needs a side that is about to move or attack. With a setup, name one in the option "opener".',
  nothingToGain: 'The goal cannot be reached: no attack can destroy a squad this turn.',
  severalLeft: 'The goal "win" needs an enemy with one squad left. Use "best", or give the moves of a solution.',
};
