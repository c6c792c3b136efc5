import { phrasesOf } from '../lang/catalogue.js';
import { battleRefusal } from '../lang/english.generated.js';

export const REFUSALS = /* @__PURE__ */ phrasesOf(battleRefusal);
