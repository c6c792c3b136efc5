/** The kinds of word that follow a move's first: a square, a count, a player. */
import { listed } from './text.js';

/** Every value of a term has a number, which is what a code stores: a term may grow, but never be reordered. */
export interface Term<Value = unknown> {
  /** For errors: `a square from a1 to f6`. */
  readonly wanted: string;
  /** The value of a lower-case word, if it has one. */
  read(word: string): Value | undefined;
  write(value: Value): string;
  /** The number, from 0, of a value of this term; -1 for anything else. */
  toNumber(value: unknown): number;
  fromNumber(number: number): Value | undefined;
  /** A value tends to lie near the last one, as steps on a board do. */
  readonly nearLast?: boolean;
  /** Its values have no numbers, so a code spells them out. */
  readonly spelled?: boolean;
}

export const isWithin = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

export function whole(min: number, max: number, wanted = `a number from ${min} to ${max}`): Term<number> {
  const held = (value: number): number | undefined => (isWithin(value, min, max) ? value + 0 : undefined);
  return {
    wanted,
    read: (word) => (/^[+-]?\d{1,15}$/.test(word) ? held(Number(word)) : undefined),
    write: (value) => (min < 0 && value >= 0 ? `+${value}` : `${value}`),
    toNumber: (value) => (isWithin(value, min, max) ? value - min : -1),
    fromNumber: (number) => held(number + min),
  };
}

/** A seat, written from `P1`. */
export const player: Term<number> = {
  ...whole(0, 998, 'a player such as P2'),
  read: (word) => (/^p[1-9]\d{0,2}$/.test(word) ? Number(word.slice(1)) - 1 : undefined),
  write: (seat) => `P${seat + 1}`,
};

/** One of some values, each written as itself. `aliases` are other words that are read as one of them, and `wanted` is for errors. */
export function oneOf<const Value extends string | number>(
  values: readonly Value[],
  aliases: Readonly<Record<string, Value>> = {},
  wanted = listed(values, 'or'),
): Term<Value> {
  const byWord = new Map([...values.map((value): [string, Value] => [`${value}`, value]), ...Object.entries(aliases)]);
  return {
    wanted,
    read: (word) => byWord.get(word),
    write: String,
    toNumber: (value) => values.indexOf(value as Value),
    fromNumber: (number) => values[number],
  };
}

/** A place on a board, as `c4`. Its number is `row * columns + column`, both from 0. */
export function cell(noun: string, columns: number, rows: number): Term<string> {
  const names = Array.from(
    { length: columns * rows },
    (_, index) => `${String.fromCharCode(97 + (index % columns))}${Math.floor(index / columns) + 1}`,
  );
  const numbers = new Map<unknown, number>(names.map((name, index) => [name, index]));
  return {
    wanted: `a ${noun} from a1 to ${names.at(-1)}`,
    nearLast: true,
    read: (word) => names[numbers.get(word) ?? -1],
    write: String,
    toNumber: (value) => numbers.get(value) ?? -1,
    fromNumber: (number) => names[number],
  };
}
