/** How code names its phrases: `WORDS.undo`, or `WORDS.passTo({ name })`. */
import { ENGLISH, say, type Phrase, type Series, type Value } from './say.js';
import type { Compiled } from './store.js';

interface Tree {
  readonly [name: string]: string | Compiled | Tree;
}

/** The English phrases whose keys begin with one name. `Shape` has `true` for a plain one, and else its values' names. */
export interface Catalogue<Shape> {
  readonly name: string;
  readonly english: Tree;
  readonly shape?: Shape;
}

export type Lexicon<Shape, Said> = {
  readonly [Name in keyof Shape]: [Shape[Name]] extends [true]
    ? Said
    : [Shape[Name]] extends [string]
      ? (values: Readonly<Record<Shape[Name], Value>>) => Said
      : Lexicon<Shape[Name], Said>;
};

function lexicon(prefix: string, tree: Tree, finish: (phrase: Phrase) => unknown): object {
  const found = {};
  for (const [name, message] of Object.entries(tree)) {
    const key = `${prefix}.${name}`;
    const plain = { key, values: {} };
    const isGroup = typeof message === 'object' && !Array.isArray(message);
    const member = isGroup
      ? lexicon(key, message as Tree, finish)
      : (values: Phrase['values']) => finish({ key, values });
    if (!isGroup) ENGLISH[key] = message as string | Compiled;
    const get = typeof message === 'string' && !message.includes('{') ? () => finish(plain) : () => member;
    Object.defineProperty(found, name, { enumerable: true, get });
  }
  return found;
}

/** Each is put into words as it is read, so read it when it is needed and not as a module loads. */
export const wordsOf = <Shape>({ name, english }: Catalogue<Shape>): Lexicon<Shape, string> =>
  lexicon(name, english, (phrase) => say(phrase)) as Lexicon<Shape, string>;

/** Each stays a key and values, for whoever says it later. */
export const phrasesOf = <Shape>({ name, english }: Catalogue<Shape>): Lexicon<Shape, Phrase> =>
  lexicon(name, english, (phrase) => phrase) as Lexicon<Shape, Phrase>;

type Items = readonly (Value | false | undefined | null)[];

const series = (by: Series['by'], items: Items): Series => ({ by, items: items.filter(Boolean) as Value[] });

/** These leave out what is empty. */
export const either = (items: Items): Series => series('or', items);
export const commas = (items: Items): Series => series('comma', items);
export const sentences = (items: Items): Series => series('space', items);
