/** Reads an element's attributes into the game that they ask for. */
import { LEVELS, type Level } from '../../machines/core/bots.js';
import { GameError, within } from '../../machines/core/errors.js';
import type { GameTypes } from '../../machines/core/game.js';
import { newRecord, withPlayers } from '../../machines/core/new-record.js';
import { readOptions } from '../../machines/core/options-text.js';
import type { Given } from '../../machines/core/options.js';
import { keyOf, type Seed } from '../../machines/core/random.js';
import type { GameRecord } from '../../machines/core/record.js';
import { changedOptions, merged } from '../../machines/core/resolve-options.js';
import { resolveNames } from '../../machines/core/seats.js';
import { listed, shown, tidy } from '../../machines/core/text.js';
import { loadFrom, readRecord } from '../../machines/record/index.js';
import type { Kit } from './board.js';
import type { ModeName } from './mode.js';
import { WORDS } from './words.js';

/** The attributes that say which game is on the table. Each is as the host gave it. */
export interface Tag {
  readonly players?: unknown;
  readonly names?: unknown;
  readonly options?: unknown;
  readonly preset?: unknown;
  readonly seed?: unknown;
  readonly record?: unknown;
  readonly mode?: unknown;
  readonly save?: unknown;
  readonly move?: unknown;
  readonly autoplay?: unknown;
}

/** A table as the start screen lays it. */
export interface Table<T extends GameTypes> {
  readonly bots: readonly (Level | null)[] | undefined;
  readonly names: readonly string[];
  readonly options: Given<T['options']>;
  readonly preset: string | undefined;
}

export interface Settings<T extends GameTypes> extends Table<T> {
  readonly mode: ModeName;
  /** The game that is asked for. It has moves only if the tag's record has. */
  readonly record: GameRecord<T>;
  /** The tag has a record, if only a variant. */
  readonly recorded: boolean;
  readonly seed: Seed | undefined;
  /** `false` for no saves, and nothing to save under the page's address. */
  readonly save: string | false | undefined;
  /** Where a replay starts. */
  readonly move: number | undefined;
  readonly autoplay: boolean;
}

/** Frameworks pass `null` or an empty string for an attribute that is not there. */
export const present = (value: unknown): boolean => (value ?? '') !== '';

/** An attribute's text, without the curled quotes that an editor left around it. */
const plain = (value: unknown): string =>
  tidy(String(value))
    .trim()
    .replace(/^"(.*)"$/s, '$1');

export function oneOf<Word extends string>(name: string, given: unknown, words: readonly Word[]): Word {
  const word = present(given) ? words.find((own) => own === plain(given).toLowerCase()) : words[0];
  if (!word) throw new GameError(`"${name}" must be ${listed(words, 'or')}, not ${shown(given)}.`);
  return word;
}

export function wholeNumber(name: string, given: unknown, min: number, max: number): number | undefined {
  if (!present(given)) return undefined;
  const number = /^\d+$/.test(plain(given)) ? Number(plain(given)) : NaN;
  if (number >= min && number <= max) return number;
  throw new GameError(`"${name}" must be a whole number from ${min} to ${max}, not ${shown(given)}.`);
}

const SEATS = ['human', 'bot', ...LEVELS.map((level) => `bot:${level}`)];

export function readPlayers(given: unknown, most: number): (Level | null)[] | undefined {
  if (!present(given)) return undefined;
  if (/^[-\d.]+$/.test(plain(given))) {
    return Array.from({ length: wholeNumber('players', given, 2, most)! }, (_, seat) => (seat ? 'normal' : null));
  }
  const words = plain(given)
    .replace(/ ?: ?/g, ':')
    .split(/[\s,]+/, most + 2)
    .filter(Boolean);
  if (words.length < 2 || words.length > most)
    throw new GameError(`"players" must list 2 to ${most} seats, not ${shown(given)}.`);
  return words
    .map((word) => oneOf('players', word, SEATS))
    .map((word) => (word === 'human' ? null : ((word.slice(4) || 'normal') as Level)));
}

/** "Player" and "Bot" read better than "P1" and "P2". They are numbered where there are several. */
function friendlyNames(bots: readonly (Level | null)[]): string[] {
  const words = bots.map((level) => (level ? WORDS.bot : WORDS.person));
  return words.map((word, seat) => (words.indexOf(word) === words.lastIndexOf(word) ? word : `${word} ${seat + 1}`));
}

/** The record, with no moves, of a table. */
export function layTable<T extends GameTypes>(
  { game, mostPlayers }: Kit<T>,
  { bots, names, options, preset }: Table<T>,
): GameRecord<T> {
  const usual = bots && !game.seatLabels ? friendlyNames(bots) : [];
  const record = newRecord(game, {
    options: bots ? withPlayers(game, bots.length, options) : options,
    preset,
    bots,
    names: Array.from(
      { length: Math.max(names.length, usual.length) },
      (_, seat) => names[seat] || (usual[seat] ?? ''),
    ),
  });
  checkSeats(record.names.length, mostPlayers);
  return record;
}

export function checkSeats(seats: number, most: number): void {
  if (seats > most) throw new GameError(`This board seats at most ${most} players, not ${seats}.`);
}

/** A game under way keeps its options; the tag may still say who plays on, and under what names. */
function reseated<T extends GameTypes>(record: GameRecord<T>, { bots = record.bots, names }: Table<T>): GameRecord<T> {
  const seats = record.names.length;
  if (bots.length !== seats) throw new GameError(`"players" lists ${bots.length} seats, but the record has ${seats}.`);
  return { ...record, bots, names: names.length ? resolveNames(record.game, seats, names) : record.names };
}

/** Throws a `GameError` that names the attribute and the cause. */
export function readSettings<T extends GameTypes>(kit: Kit<T>, tag: Tag): Settings<T> {
  const { game } = kit;
  const { declared } = game.optionRules;
  const given = present(tag.record) ? within('The record', () => checkedRecord(kit, tag.record as string)) : undefined;
  const own = typeof tag.options === 'string' ? readOptions(declared, plain(tag.options)) : (tag.options ?? {});
  const bots = readPlayers(tag.players, kit.mostPlayers);
  const variant = given ? changedOptions(declared, given.options) : {};
  if (bots) delete variant.players;
  const table: Table<T> = {
    bots,
    names: Array.isArray(tag.names)
      ? tag.names
      : present(tag.names)
        ? String(tag.names)
            .split(',')
            .map((name) => name.trim())
        : [],
    options: merged(variant, own) as Given<T['options']>,
    preset: present(tag.preset) ? plain(tag.preset).toLowerCase() : undefined,
  };
  const seed = present(tag.seed) ? (tag.seed as Seed) : undefined;
  keyOf(seed);
  const save = present(tag.save) ? plain(tag.save).slice(0, 200) : undefined;
  return {
    ...table,
    mode: oneOf('mode', tag.mode, ['play', 'replay', 'post']),
    record: given && (given.entries.length || given.post) ? reseated(given, table) : layTable(kit, table),
    recorded: !!given,
    seed,
    save: save?.toLowerCase() !== 'off' && save,
    move: wholeNumber('move', tag.move, 0, 1e9),
    autoplay: !!tag.autoplay,
  };
}

function checkedRecord<T extends GameTypes>({ game, mostPlayers }: Kit<T>, text: string): GameRecord<T> {
  checkSeats(loadFrom([game], text, { dice: 'manual' }).names.length, mostPlayers);
  return readRecord([game], text);
}
