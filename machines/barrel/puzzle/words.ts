import { wordsOf } from '../../lang/catalogue.js';
import { barrelPuzzle } from '../../lang/english.generated.js';

export const WORDS = /* @__PURE__ */ wordsOf(barrelPuzzle);

/** For whoever wrote the page, in the manual's language. */
export const COMPLAINTS = {
  noWin: 'The goal cannot be reached: no announcements win in this post.',
};
