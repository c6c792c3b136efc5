/** The coach's sentences. */
import { wordsOf } from '../../lang/catalogue.js';
import { jungleCoach } from '../../lang/english.generated.js';

export const WORDS = /* @__PURE__ */ wordsOf(jungleCoach);
