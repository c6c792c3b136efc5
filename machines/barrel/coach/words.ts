import { wordsOf } from '../../lang/catalogue.js';
import { barrelCoach } from '../../lang/english.generated.js';

/** The coach's sentences. Where none of them fits, it gives a hint's reason for the better move. */
export const WORDS = /* @__PURE__ */ wordsOf(barrelCoach);
