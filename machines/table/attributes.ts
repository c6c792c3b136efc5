/** Reads one attribute, as a page or a framework gives it. */
import * as v from 'valibot';
import { GameError } from '../core/errors.js';
import type { GameTypes } from '../core/game.js';
import type { GameRecord } from '../core/record.js';
import { readSeat, seatLabel } from '../core/seats.js';
import { listed, shown, tidy } from '../core/text.js';

/** Frameworks pass `null` or an empty string for an attribute that is not there. */
export const present = (value: unknown): boolean => (value ?? '') !== '';

/** An attribute's text, without the curled quotes that an editor left around it. */
export const plain = (value: unknown): string =>
  tidy(String(value))
    .trim()
    .replace(/^"(.*)"$/s, '$1');

function read<Value>(name: string, given: unknown, schema: v.GenericSchema<string, Value>, wanted: string): Value {
  const result = v.safeParse(schema, plain(given).toLowerCase());
  if (!result.success) throw new GameError(`"${name}" must be ${wanted}, not ${shown(given)}.`);
  return result.output;
}

/** The first word is the default. */
export const oneOf = <Word extends string>(name: string, given: unknown, words: readonly Word[]): Word =>
  present(given) ? read(name, given, v.picklist(words), listed(words, 'or')) : words[0]!;

export function wholeNumber(name: string, given: unknown, min: number, max: number): number | undefined {
  const schema = v.pipe(v.string(), v.digits(), v.transform(Number), v.minValue(min), v.maxValue(max));
  return present(given) ? read(name, given, schema, `a whole number from ${min} to ${max}`) : undefined;
}

/** A seat of this game, by its number from 0 or by its label. */
export function seatOf<T extends GameTypes>({ game, names }: GameRecord<T>, given: unknown): number | undefined {
  if (!present(given)) return undefined;
  const seat = /^\d+$/.test(plain(given)) ? Number(plain(given)) : readSeat(game, plain(given));
  if (typeof seat === 'number' && seat < names.length) return seat;
  const wanted = `a number from 0 to ${names.length - 1}, or a label such as ${seatLabel(game, 1)}`;
  throw new GameError(`"seat" must be ${wanted}, not ${shown(given)}.`);
}
