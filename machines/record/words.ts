import { wordsOf } from '../lang/catalogue.js';
import { pasted } from '../lang/english.generated.js';

/** What a player may be told of a pasted post. Faults in a record's own lines are for its author, in English. */
export const WORDS = /* @__PURE__ */ wordsOf(pasted);
