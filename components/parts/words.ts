import { wordsOf } from '../../machines/lang/catalogue.js';
import { parts } from '../../machines/lang/english.generated.js';

export const WORDS = /* @__PURE__ */ wordsOf(parts);
