import { wordsOf } from '../../../machines/lang/catalogue.js';
import { puzzle } from '../../../machines/lang/english.generated.js';

export const WORDS = /* @__PURE__ */ wordsOf(puzzle);
