/** The board's words for players. The log's are with the rules. */
import { wordsOf } from '../../../machines/lang/catalogue.js';
import { jungleBoard } from '../../../machines/lang/english.generated.js';

export const WORDS = /* @__PURE__ */ wordsOf(jungleBoard);
