import { GameError } from 'monkey-games';
import { manner, phrasesOf, say, speaking, wordsOf, type Phrase } from 'monkey-games/lang';
import { room } from './english.generated.js';

const count = (number: number): string => number.toLocaleString('en');
const list = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);

const measured = (amount: number, unit: string, unitDisplay: 'long' | 'short'): string =>
  new Intl.NumberFormat(manner().lang, { numberingSystem: 'latn', style: 'unit', unit, unitDisplay }).format(amount);

export function span(seconds: number): string {
  const units = { day: 86_400, hour: 3_600, minute: 60, second: 1 };
  const [unit, size] = Object.entries(units).find(([, own]) => seconds % own === 0) ?? ['second', 1];
  return measured(seconds / size, unit, 'long');
}

/** All that a room says to its players. */
export const WORDS = /* @__PURE__ */ wordsOf(room);

/** The same, for a refusal that is put into words where it is shown. */
export const PHRASES = /* @__PURE__ */ phrasesOf(room);

/** For whoever sets a room up, in the manual's language. */
export const COMPLAINTS = {
  notAServer: 'A server’s address must begin with http:// or https://.',
  noSuchGame: (games: readonly string[]): string => `The games are ${list(games)}.`,
  badSeat: (word: string): string => `A seat in "players" is human, bot, or bot: and a level, not "${word}".`,
  seatCount: (least: number, most: number, given: number): string =>
    `A room for this game has ${most > least ? `${least} to ${most}` : most} seats, not ${given}.`,
  seatsDiffer: (stated: unknown, seats: number): string =>
    `The options are for ${String(stated)} players, not ${seats}.`,
  notOneGame: (file: string): string => `${file} must export one game that defineGame has made.`,
  idTaken: (id: string): string => `There is a game with the id "${id}" already.`,
  boardForEach: 'Give each --game a --board, in the same order: the script that a browser loads for it.',
  ownBot: 'A server runs no bot of your own. Make its seat human, and have it play through joinRoom.',
  badJson: (cause: string): string => `The options are not valid JSON: ${cause}`,
  noDesk: 'A room has no zookeepor, so it cannot take the option "desk".',
  badRequest: (cause: string): string => `The request was not understood. ${cause}`,
  badClock: (most: number): string => `"clock" must be a number of seconds from 1 to ${count(most)}.`,
  noSetting: (name: string): string => `There is no setting ${name}.`,
  tooLarge: (most: number): string => `A message may have at most ${count(most)} bytes.`,
  optionsTooLong: (most: number): string => `A room’s options may have at most ${count(most)} characters.`,
  tooManyChoices: (most: number): string =>
    `These options give a player more than ${count(most)} moves to choose from.`,
  nameTooLong: (most: number): string => `A name may have at most ${most} characters.`,
  tooManyAtOnce: (most: number): string => `At most ${most} moves may be sent at once.`,
  joinOnce: 'One connection serves one room.',
  noServer: 'This room needs "server": the address of a rooms server.',
};

export const timeLeft = (seconds: number): string =>
  seconds >= 3600
    ? measured(Math.round(seconds / 3600), 'hour', 'short')
    : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** What a record calls the seats that nobody has named, in any language. */
export const USUAL_NAMES = {
  player: (seat: number): string => `Player ${seat + 1}`,
  bot: (seat: number): string => `Bot ${seat + 1}`,
};

/** A seat that nobody has named, in the reader's language. */
export function shownName(name: string): string {
  const [, word, number] = /^(Player|Bot) (\d+)$/.exec(name) ?? [];
  return number ? (word === 'Bot' ? WORDS.bot : WORDS.player)({ number }) : name;
}

/** An error in English that a page can also say in its own language. */
export class SpokenError extends GameError {
  constructor(
    readonly phrase: Phrase,
    message = speaking('en', () => say(phrase)),
  ) {
    super(message);
  }
}
