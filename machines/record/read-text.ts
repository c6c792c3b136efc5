import { checkLevel, type Level } from '../core/bots.js';
import { GameError, within } from '../core/errors.js';
import type { Game, GameTypes } from '../core/game.js';
import { LIMITS } from '../core/limits.js';
import { newRecord } from '../core/new-record.js';
import { readOptions } from '../core/options-text.js';
import type { Comment, Entry, GameRecord } from '../core/record.js';
import { oneLine, readSeat } from '../core/seats.js';
import { listed, shown } from '../core/text.js';
import { FORMAT } from './write-text.js';

export interface Reading<T extends GameTypes> {
  readonly record: GameRecord<T>;
  /** Where an entry was written, for an error. */
  readonly placeOf?: (index: number) => string;
}

export function readText<T extends GameTypes>(games: readonly Game<T>[], text: string): Reading<T> {
  let game: Game<T> | undefined;
  const names: string[] = [];
  const bots: Level[] = [];
  const settings: string[] = [];
  const entries: Entry<T>[] = [];
  const lineOf: number[] = [];
  const comments: Comment[] = [];

  function readLine(line: string, number: number): void {
    const [, key = '', label = '', value = ''] = /^(\w+)(?: (\w+))? ?:(.*)$/.exec(line) ?? [];
    const word = key.toLowerCase();
    if (!game) {
      if (word !== 'game') throw new GameError(`a record begins with "Game:", not ${shown(line)}.`);
      game = games.find(({ id }) => id === value.trim().toLowerCase());
      if (!game)
        throw new GameError(
          `the game must be ${listed(
            games.map(({ id }) => id),
            'or',
          )}, not ${shown(value.trim())}.`,
        );
      return;
    }
    const seat = readSeat(game, label || key);
    if (word === 'format') {
      if (Number(value) !== FORMAT)
        throw new GameError(`this version reads format ${FORMAT}, not ${shown(value.trim())}.`);
    } else if (word === 'options') settings.push(value);
    else if (word === 'comment') comments.push({ after: entries.length, text: value.trim() });
    else if (word === 'name' && typeof seat === 'number') names[seat] = value.trim();
    else if (word === 'bot' && typeof seat === 'number') bots[seat] = checkLevel(value.trim());
    else if (label || seat === undefined)
      throw new GameError(`${shown(line)} is neither a header nor "Seat: move; move".`);
    else {
      for (const move of game.parse(value)) {
        entries.push({ seat, move });
        lineOf.push(number);
      }
      if (entries.length > LIMITS.moves) throw new GameError(`a game may have at most ${LIMITS.moves} moves.`);
    }
  }

  text.split(/\r\n?|\n/).forEach((raw, index) => {
    const line = oneLine(raw);
    if (line) within(`Line ${index + 1}`, () => readLine(line, index + 1));
  });
  if (!game) throw new GameError('There is no record in this text.');
  const options = readOptions(game.optionRules.declared, settings.join(','));
  const record = { ...newRecord(game, { options: options as never, names, bots }), entries, comments };
  return { record, placeOf: (index) => `Line ${lineOf[index]}` };
}
