import { GameError } from '../core/errors.js';
import type { Game, GameTypes } from '../core/game.js';
import { Match, type DiceSetup, type RecordWriter } from '../core/match.js';
import { insistOnGame, newRecord, type TableSetup } from '../core/new-record.js';
import type { GameRecord } from '../core/record.js';
import { checkSettings } from '../core/resolve-options.js';
import { shown } from '../core/text.js';
import { speaking } from '../lang/say.js';
import { writeCode } from './code.js';
import { latestOf, readThread } from './thread.js';
import { writeText } from './write-text.js';

export { writeCode } from './code.js';
export { latestOf, readThread } from './thread.js';

export type MatchSetup<T extends GameTypes> = TableSetup<T> & DiceSetup;

export const writer: RecordWriter = { text: writeText, code: writeCode };

/** Plays a record's entries into a live match. `placeOf` says where an illegal one was written. */
export const openRecord = <T extends GameTypes>(
  record: GameRecord<T>,
  setup?: DiceSetup,
  placeOf?: (index: number) => string,
): Match<T> => new Match(record, writer, setup, placeOf);

/** Starts a game. Bad options throw a `GameError` that names the option, what was given and what is allowed. */
export function createMatch<T extends GameTypes>(game: Game<T>, setup: MatchSetup<T> = {}): Match<T> {
  checkSettings(setup, ['options', 'preset', 'names', 'bots', 'seed', 'dice', 'lang']);
  return speaking(setup.lang ?? 'en', () => openRecord(newRecord(game, setup), setup));
}

/** The latest record that a text holds, unplayed: its moves are well formed, but may not be legal. */
export const readRecord = <T extends GameTypes>(games: readonly Game<T>[], text: string): GameRecord<T> =>
  latestOf(readThread(games, text)).record;

/**
 * Opens the latest position of one of these games that a text holds. A post with only new moves may continue one of
 * the `known` records. Throws a `GameError` that names the line, the move and the cause.
 */
export function loadFrom<T extends GameTypes>(
  games: readonly Game<T>[],
  text: string,
  setup?: DiceSetup,
  known?: readonly GameRecord<T>[],
): Match<T> {
  const { record, placeOf } = latestOf(readThread(games, text, known));
  return openRecord(record, setup, placeOf);
}

export interface Loader<Ours extends GameTypes> {
  /** With games of your own, which come before ours. */
  <T extends GameTypes>(text: string, setup: DiceSetup & { readonly games: readonly [Game<T>] }): Match<T>;
  (text: string, setup: DiceSetup & { readonly games: readonly { readonly id: string }[] }): Match;
  (text: string, setup?: DiceSetup): Match<Ours>;
}

/** A `loadMatch` that knows these games. A program names its language itself. */
export const loader = <T extends GameTypes>(ours: readonly Game<T>[]): Loader<T> =>
  ((text: string, setup?: DiceSetup & { readonly games?: readonly Game<T>[] }) => {
    const { games = [] } = setup ?? {};
    if (!Array.isArray(games)) throw new GameError(`"games" must be a list of games, not ${shown(games)}.`);
    games.forEach(insistOnGame);
    return speaking(setup?.lang ?? 'en', () => loadFrom([...new Set([...games, ...ours])], text, setup));
  }) as Loader<T>;
