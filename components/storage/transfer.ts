/** All that this browser keeps, as one file to take to another. */
import * as v from 'valibot';
import { GameError } from '../../machines/core/errors.js';
import { idOf, newId, parsed, readStored, store, storedKeys } from './store.js';
import { WORDS } from './words.js';

const FORMAT = 'monkey-games shelf';
const VERSION = 1;

/** Several times what a browser's storage holds. */
export const MOST_BYTES = 40_000_000;

const FILE = v.object({ format: v.literal(FORMAT), version: v.number(), items: v.record(v.string(), v.string()) });

export interface Imported {
  added: number;
  /** This browser has another game of the same number, which it keeps. */
  clashed: number;
  /** There was no room for them. */
  refused: number;
}

export function exportShelf(): string {
  const items = Object.fromEntries(storedKeys('').map((key) => [key, readStored(key)]));
  return JSON.stringify({ format: FORMAT, version: VERSION, items }, undefined, 1);
}

/** A game's heading and moves, as a text that begins with that of the same game earlier on. */
const courseOf = (text: string): string | undefined =>
  parsed(v.object({ record: v.string() }), text)?.record.replace(/(; |\n\w+: |\n)+/g, ';');

/** Where an item goes, and as what; nothing if this browser has it already, or a later state of it. */
function placeFor(key: string, text: string): readonly [key: string, text: string] | 'clash' | undefined {
  const own = readStored(key);
  if (own === undefined) return [key, text];
  if (own === text || /^(title|puzzle):/.test(key)) return undefined;
  if (/^(secret|daily):/.test(key)) return [key, [...new Set(`${own} ${text}`.split(' '))].join(' ')];
  const [mine, theirs] = [own, text].map(courseOf);
  if (mine && theirs && mine.startsWith(theirs)) return undefined;
  if (mine && theirs?.startsWith(mine)) return [key, text];
  if (key.startsWith('notes:') || !/^[\da-f]{32}$/.test(idOf(key))) return 'clash';
  // The two have gone different ways, and both are kept.
  const family = key.slice(0, -32);
  return storedKeys(family).some((other) => readStored(other) === text) ? undefined : [family + newId(), text];
}

/** Adds a file's items to this browser's, and replaces a game only with a later state of itself. */
export function importShelf(text: string): Imported {
  const file = parsed(FILE, text);
  if (!file) throw new GameError(WORDS.notAnExport);
  if (file.version > VERSION) throw new GameError(WORDS.newerExport);
  const count = { added: 0, clashed: 0, refused: 0 };
  for (const [key, item] of Object.entries(file.items)) {
    const place = placeFor(key, item);
    if (place === 'clash') count.clashed++;
    else if (place && !store(...place)) count.refused++;
    else if (place && !/^(title|secret|puzzle|daily):/.test(key)) count.added++;
  }
  return count;
}
