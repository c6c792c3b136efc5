import { wordsOf } from '../../lang/catalogue.js';
import { battleCoach } from '../../lang/english.generated.js';

/** The coach's sentences. A hint's reason follows those that name the better move. */
export const WORDS = /* @__PURE__ */ wordsOf(battleCoach);
