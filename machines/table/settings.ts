/** Reads an element's attributes into the game that they ask for. */
import { LEVELS, type Level, type SeatedBot } from '../core/bots.js';
import { GameError, within } from '../core/errors.js';
import type { GameTypes } from '../core/game.js';
import { newRecord, withPlayers } from '../core/new-record.js';
import { readOptions } from '../core/options-text.js';
import type { Given } from '../core/options.js';
import { namedBot, type OwnBot } from '../core/own-bot.js';
import { keyOf, type Seed } from '../core/random.js';
import type { GameRecord } from '../core/record.js';
import { changedOptions, isFields, merged } from '../core/resolve-options.js';
import { resolveNames, namesIn } from '../core/seats.js';
import { shown } from '../core/text.js';
import { loadFrom, readRecord } from '../record/index.js';
import { oneOf, plain, present, seatOf, wholeNumber } from './attributes.js';
import type { Terms } from './terms.js';
import { USUAL_NAMES } from './words.js';

export const MODES = ['play', 'replay', 'post', 'diagram', 'puzzle'] as const;

export type ModeName = (typeof MODES)[number];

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
  readonly address?: unknown;
  readonly seat?: unknown;
  readonly goal?: unknown;
  readonly daily?: unknown;
}

/** Who plays, and by which rules. */
export interface Lineup<T extends GameTypes> {
  readonly bots: readonly (SeatedBot<T> | null)[] | undefined;
  readonly names: readonly string[];
  readonly options: Given<T['options']>;
  readonly preset: string | undefined;
}

export interface Settings<T extends GameTypes> extends Lineup<T> {
  readonly mode: ModeName;
  /** The game that is asked for. It has moves only if the tag's record has. */
  readonly record: GameRecord<T>;
  /** The tag has a record, if only a variant. */
  readonly recorded: boolean;
  /** With the day, if there is one. */
  readonly seed: Seed | undefined;
  /** For a daily tag, the date in UTC. */
  readonly day: string | undefined;
  /** Whose secrets a diagram shows, or who solves a puzzle. */
  readonly seat: number | undefined;
  readonly goal: string | undefined;
  /** `false` for no saves, and nothing to save under the page's address. */
  readonly save: string | false | undefined;
  /** Where a replay or a puzzle starts, or a diagram stands. */
  readonly move: number | undefined;
  readonly autoplay: boolean;
  /** The page is this table's own, so its address says which game is on it. */
  readonly address: boolean;
}

/** What a tag says about the game, as text that is the same whenever that is. */
export function tagText(values: unknown[]): string {
  try {
    return JSON.stringify(values.map((value) => (isFields(value) ? value : String(value ?? ''))));
  } catch {
    return '';
  }
}

const SEATS = ['human', 'bot', ...LEVELS.map((level) => `bot:${level}`)];

export function readPlayers<T extends GameTypes>(given: unknown, most: number): (SeatedBot<T> | null)[] | undefined {
  if (!present(given)) return undefined;
  const own = Array.isArray(given) ? given.map((one) => typeof one === 'function' && namedBot(one as OwnBot<T>)) : [];
  if (own.some(Boolean)) {
    const words = own.map((bot, seat) => (bot ? 'bot' : (given as unknown[])[seat]));
    return readPlayers<T>(words, most)!.map((bot, seat) => own[seat] || bot);
  }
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

/** In a record, "Player" and "Bot" read better than "P1" and "P2". They are numbered where there are several. */
function friendlyNames<T extends GameTypes>(bots: readonly (SeatedBot<T> | null)[]): string[] {
  const words = bots.map((level) => (level ? USUAL_NAMES.bot : USUAL_NAMES.person));
  return words.map((word, seat) => (words.indexOf(word) === words.lastIndexOf(word) ? word : `${word} ${seat + 1}`));
}

/** The record, with no moves, of a lineup. */
export function recordOf<T extends GameTypes>(
  { game, mostPlayers }: Terms<T>,
  { bots, names, options, preset }: Lineup<T>,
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
function reseated<T extends GameTypes>(record: GameRecord<T>, { bots = record.bots, names }: Lineup<T>): GameRecord<T> {
  const seats = record.names.length;
  if (bots.length !== seats) throw new GameError(`"players" lists ${bots.length} seats, but the record has ${seats}.`);
  return { ...record, bots, names: names.length ? resolveNames(record.game, seats, names) : record.names };
}

/** Throws a `GameError` that names the attribute and the cause. */
export function readSettings<T extends GameTypes>(terms: Terms<T>, tag: Tag): Settings<T> {
  const { game } = terms;
  const { declared } = game.optionRules;
  const given = present(tag.record)
    ? within('The record', () => checkedRecord(terms, tag.record as string))
    : undefined;
  const own = typeof tag.options === 'string' ? readOptions(declared, plain(tag.options)) : (tag.options ?? {});
  const bots = readPlayers<T>(tag.players, terms.mostPlayers);
  const variant = given ? changedOptions(declared, given.options) : {};
  if (bots) delete variant.players;
  const lineup: Lineup<T> = {
    bots,
    names: Array.isArray(tag.names) ? tag.names : present(tag.names) ? namesIn(String(tag.names)) : [],
    options: merged(variant, own) as Given<T['options']>,
    preset: present(tag.preset) ? plain(tag.preset).toLowerCase() : undefined,
  };
  const ownSeed = present(tag.seed) ? (tag.seed as Seed) : undefined;
  keyOf(ownSeed);
  const day = tag.daily ? new Date().toISOString().slice(0, 'yyyy-mm-dd'.length) : undefined;
  const record =
    given && (given.entries.length || given.post)
      ? reseated(given, lineup)
      : { ...recordOf(terms, lineup), comments: given?.comments ?? [] };
  const save = present(tag.save) ? plain(tag.save).slice(0, 200) : undefined;
  return {
    ...lineup,
    mode: oneOf('mode', tag.mode, MODES),
    record,
    recorded: !!given,
    seed: day ? `${ownSeed ?? ''}${day}` : ownSeed,
    day,
    seat: seatOf(record, tag.seat),
    goal: present(tag.goal) ? plain(tag.goal) : undefined,
    save: save?.toLowerCase() !== 'off' && save,
    move: wholeNumber('move', tag.move, 0, 1e9),
    autoplay: !!tag.autoplay,
    address: !!tag.address,
  };
}

function checkedRecord<T extends GameTypes>({ game, mostPlayers }: Terms<T>, text: string): GameRecord<T> {
  checkSeats(loadFrom([game], text, { dice: 'manual' }).names.length, mostPlayers);
  return readRecord([game], text);
}
