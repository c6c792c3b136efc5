import { GameError } from '../core/errors.js';
import type { Game, GameTypes } from '../core/game.js';
import { LIMITS } from '../core/limits.js';
import { Match, type DiceSetup, type RecordWriter } from '../core/match.js';
import { newRecord, type TableSetup } from '../core/new-record.js';
import type { GameRecord } from '../core/record.js';
import { shown } from '../core/text.js';
import { readText } from './read-text.js';
import { writeText } from './write-text.js';

export type MatchSetup<T extends GameTypes> = TableSetup<T> & DiceSetup;

const writer: RecordWriter = {
  text: writeText,
  code: () => {
    throw new GameError('This build has no codes.');
  },
};

/** Plays a record's entries into a live match. */
export const openRecord = <T extends GameTypes>(record: GameRecord<T>, setup?: DiceSetup): Match<T> =>
  new Match(record, writer, setup);

/** Starts a game. Bad options throw a `GameError` that names the option, what was given and what is allowed. */
export function createMatch<T extends GameTypes>(game: Game<T>, setup: MatchSetup<T> = {}): Match<T> {
  return openRecord(newRecord(game, setup), setup);
}

/** Opens the record of one of these games that a text holds. Throws a `GameError` that names the line, the move and the cause. */
export function loadFrom<T extends GameTypes>(games: readonly Game<T>[], text: string, setup?: DiceSetup): Match<T> {
  if (typeof text !== 'string') throw new GameError(`A record is text, not ${shown(text)}.`);
  if (text.length > LIMITS.recordLength)
    throw new GameError(`A record may have at most ${LIMITS.recordLength} characters.`);
  const { record, placeOf } = readText(games, text);
  return new Match(record, writer, setup, placeOf);
}
