import { phrasesOf } from '../lang/catalogue.js';
import type { Phrase, Value } from '../lang/say.js';

/** A message with `{values}` is a function of them. */
export type Phrases<English> = {
  readonly [Name in keyof English]: English[Name] extends `${string}{${string}`
    ? <Values extends { readonly [Field in keyof Values]: Value }>(values: Values) => Phrase
    : Phrase;
};

/** A game's own sentences, in English. Each has the key `prefix.name`, by which `addPhrases` translates it. */
export const definePhrases = <const English extends Readonly<Record<string, string>>>(
  prefix: string,
  english: English,
): Phrases<English> => phrasesOf({ name: prefix, english }) as Phrases<English>;
