import { phrasesOf } from '../lang/catalogue.js';
import { jungleRefusal } from '../lang/english.generated.js';

export const REFUSALS = /* @__PURE__ */ phrasesOf(jungleRefusal);
