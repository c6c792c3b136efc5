/** Reads what a room is asked to be. Every complaint is a `GameError` that names the cause. */
import { createMatch, GameError, type Level } from 'monkey-games';
import { SIZES } from '../shared/limits.js';
import type { RoomSettings } from '../shared/protocol.js';
import { COMPLAINTS } from '../shared/words.js';
import { openRecord, SERVED, type Served } from './games.js';

type Fields = Record<string, unknown>;

const SEATS = new Map<string, Level | null>([
  ['human', null],
  ['bot', 'normal'],
  ...(['random', 'easy', 'normal', 'hard'] as const).map((level) => [`bot:${level}`, level] as const),
]);

export interface Lineup {
  /** See `StoredRoom`. */
  readonly heading: string;
  readonly bots: readonly (Level | null)[];
  readonly names: readonly string[];
}

function checkCount({ least, most }: Served, seats: number): void {
  if (!Number.isInteger(seats) || seats < least || seats > most)
    throw new GameError(COMPLAINTS.seatCount(least, most, seats));
}

function readPlayers(game: Served, players: NonNullable<RoomSettings['players']>): (Level | null)[] {
  const text = String(players).trim().toLowerCase();
  if (/^[-\d.]+$/.test(text)) {
    checkCount(game, Number(text));
    return Array<null>(Number(text)).fill(null);
  }
  const words = text.replace(/ ?: ?/g, ':').match(/[^\s,]+/g) ?? [];
  checkCount(game, words.length);
  return words.map((word) => {
    const bot = SEATS.get(word);
    if (bot === undefined) throw new GameError(COMPLAINTS.badSeat(word.slice(0, 40)));
    return bot;
  });
}

/** A record's reader knows the short form. It fills in the defaults, so only the options that the text names are kept. */
function readShortForm(game: string, text: string, players: number | undefined): Fields {
  const names = (option: string): boolean => new RegExp(`\\b${option}\\b`, 'i').test(text);
  const seats = players && !names('players') ? `players=${players}, ` : '';
  try {
    const { options } = openRecord(`Game: ${game}\nOptions: ${seats}${text}`).view();
    return Object.fromEntries(Object.entries(options).filter(([option]) => names(option)));
  } catch (error) {
    throw error instanceof GameError ? new GameError(error.message.replace(/^Lines? [^:]*: /, '')) : error;
  }
}

function readOptions(game: string, given: object | string, players: number | undefined): Fields {
  const text = typeof given === 'string' ? given.trim() : JSON.stringify(given);
  if (text.length > SIZES.options) throw new GameError(COMPLAINTS.optionsTooLong(SIZES.options));
  if (typeof given !== 'string') return given as Fields;
  if (!text.startsWith('{')) return text ? readShortForm(game, text, players) : {};
  try {
    return JSON.parse(text) as Fields;
  } catch (error) {
    throw new GameError(COMPLAINTS.badJson((error as Error).message));
  }
}

export function readLineup({ game, players, names = [], options = {}, preset }: RoomSettings): Lineup {
  const served = SERVED.get(game);
  if (!served) throw new GameError(COMPLAINTS.noSuchGame([...SERVED.keys()]));
  const bots = players === undefined ? undefined : readPlayers(served, players);
  const seats = served.most > served.least ? bots?.length : undefined;
  const own = readOptions(game, options, seats);
  if (seats && (own.players ?? seats) !== seats) throw new GameError(COMPLAINTS.seatsDiffer(own.players, seats));
  const setup = { options: seats ? { ...own, players: seats } : own, preset, dice: 'manual' } as const;
  const match = createMatch(served.game, setup);
  checkCount(served, match.names.length);
  if (game === 'barrel' && (match.view().options as Fields).desk) throw new GameError(COMPLAINTS.noDesk);
  const listed = typeof names === 'string' ? names.split(/[,，、،]/).map((name) => name.trim()) : names;
  // The library has the last word on names.
  createMatch(served.game, { ...setup, names: listed });
  return { heading: match.toText(), bots: bots ?? match.bots, names: listed };
}
