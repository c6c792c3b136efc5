/** `monkey-games/lang`: phrases of one's own, and the means to say ours. It needs no DOM. */
export { phrasesOf, wordsOf, type Catalogue, type Lexicon } from '../../machines/lang/catalogue.js';
export { manner, say, speaking, type Phrase, type Value } from '../../machines/lang/say.js';
export { addPhrases } from '../../machines/lang/store.js';
export { followLanguage, languageOf } from './follow.js';
