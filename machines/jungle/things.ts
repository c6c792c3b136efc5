/** What players see things called. */
import { lookOf } from '../core/looks.js';
import { phrasesOf } from '../lang/catalogue.js';
import { soundOf } from '../lang/common.js';
import { jungleThing } from '../lang/english.generated.js';
import { say, type Phrase, type Text } from '../lang/say.js';
import type { Thing } from './hand.js';

const { whole, ...THINGS } = phrasesOf(jungleThing);

export function thingText(thing: Thing, options: object = {}): Text {
  if (thing.startsWith('whole-')) return whole({ food: thingText(thing.slice('whole-'.length), options) });
  return lookOf(options, thing).name ?? (THINGS as Record<string, Phrase>)[thing] ?? thing;
}

export const thingName = (thing: Thing, options?: object): string => say(thingText(thing, options));

/** The values of a sentence that has "a" or "an" before the thing. */
export const oneOf = (thing: Thing, options: object = {}): Record<'thing' | 'sound', Text> => ({
  thing: thingText(thing, options),
  sound: soundOf(lookOf(options, thing).name ?? thing),
});
