import { wordsOf } from '../../machines/lang/catalogue.js';
import { ownGame } from '../../machines/lang/english.generated.js';

/** What a table says of any game of a developer's own. */
export const WORDS = /* @__PURE__ */ wordsOf(ownGame);
