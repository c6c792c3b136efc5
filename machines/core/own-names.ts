/** The names that a designer gives to foods, squads and terrain. They are spelled in moves, so they must survive any forum. */
import { GameError } from './errors.js';
import type { Term } from './terms.js';
import { shown } from './text.js';

const NAME = /^[a-z]{2,16}$/;

/** A record's own words, and one that every JavaScript object answers to. */
const RESERVED = 'game format options post comment name bot dice constructor'.split(' ');

/** Gives it in lower case. Throws a `GameError` that says why it cannot be the name of a `noun`. */
export function readOwnName(given: string, noun: string, reserved: readonly string[]): string {
  const name = given.toLowerCase();
  if (!NAME.test(name))
    throw new GameError(`The name of a ${noun} must be 2 to 16 letters from a to z, not ${shown(given)}.`);
  if (RESERVED.includes(name) || reserved.includes(name))
    throw new GameError(`A ${noun} cannot be called "${name}": that word is reserved.`);
  return name;
}

/** A name in a move, which only the options can vouch for. A form that has one goes after the form for the built-in names. */
export function ownName(noun: string, pattern = NAME): Term<string> {
  const read = (word: unknown): string | undefined =>
    typeof word === 'string' && pattern.test(word) ? word : undefined;
  return {
    wanted: `a ${noun} of the options’ own`,
    spelled: true,
    read,
    write: String,
    toNumber: (value) => (read(value) ? 0 : -1),
    fromNumber: () => undefined,
  };
}
