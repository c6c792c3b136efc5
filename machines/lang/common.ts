import { phrasesOf, sentences } from './catalogue.js';
import { common } from './english.generated.js';
import type { Phrase, Text } from './say.js';

export const COMMON = /* @__PURE__ */ phrasesOf(common);

/** One phrase for some sentences, which may be words already. */
export function paragraph(...texts: readonly Text[]): Phrase {
  const [only] = texts;
  return texts.length === 1 && typeof only === 'object' ? only : COMMON.sentences({ all: sentences(texts) });
}

export const capital = (text: string): string => text.replace(/^\u2068?./u, (first) => first.toUpperCase());

/** For a language whose article depends on the next sound, as in "an apple". */
export const soundOf = (word: string): string => (/^[aeiou]/i.test(word) ? 'vowel' : 'other');
