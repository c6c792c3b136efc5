import { GameError } from '../core/errors.js';
import type { Game, GameTypes } from '../core/game.js';
import { insistOnGame, newRecord } from '../core/new-record.js';
import type { Given } from '../core/options.js';
import { keyOf, Random, type Key, type Seed } from '../core/random.js';
import type { GameRecord } from '../core/record.js';
import { checkSettings } from '../core/resolve-options.js';
import { writeText } from '../record/write-text.js';
import { Puzzle } from './puzzle.js';
import type { Setter } from './setter.js';
import { COMPLAINTS } from './words.js';

export interface PuzzleSearch<T extends GameTypes = GameTypes> {
  /** The same seed gives the same puzzle on every machine. Without it, each is new. */
  readonly seed?: Seed;
  /** The rules that it is played by. */
  readonly options?: Given<T['options']>;
}

export interface FoundPuzzle {
  /** A record's text, which ends with the reader to move. */
  readonly record: string;
  /** The reader's. */
  readonly seat: number;
  /** As the attribute `goal` takes it. */
  readonly goal: string;
  /** One line that reaches the goal, as texts of moves. */
  readonly solution: string[];
}

export type FindPuzzle = <T extends GameTypes>(game: Game<T>, search?: PuzzleSearch<T>) => Promise<FoundPuzzle>;

const MOST_TRIES = 400;

/** A position by the rules of `heading`, and its goal. */
export function invent<T extends GameTypes>(
  setter: Setter<T>,
  heading: GameRecord<T>,
  key: Key,
): { record: GameRecord<T>; goal: string } {
  for (let count = 0; count < MOST_TRIES; count++) {
    const found = setter.invent(heading.options, new Random(key, 'puzzle', count));
    if (!found) continue;
    const { options } = newRecord(setter.game, { options: { ...heading.options, ...found.options } });
    return { record: { ...heading, options, entries: [], comments: [] }, goal: found.goal };
  }
  throw new GameError(COMPLAINTS.noneFound);
}

/** `findPuzzle`, for these games. */
export const puzzleFinder =
  (setters: readonly { readonly game: object }[]): FindPuzzle =>
  async <T extends GameTypes>(game: Game<T>, search: PuzzleSearch<T> = {}) => {
    insistOnGame(game);
    checkSettings(search, ['seed', 'options']);
    const setter = setters.find((own) => own.game === game) as Setter<T> | undefined;
    if (!setter) throw new GameError(`This findPuzzle does not know ${game.title}: import it from "monkey-games".`);
    const key = keyOf(search.seed);
    const { record, goal } = invent(setter, newRecord(game, { options: search.options }), key);
    const puzzle = new Puzzle(setter, record, key, goal);
    const solution = puzzle.goal.solution.map(({ move }) => game.format(move));
    return { record: writeText(puzzle.record), seat: puzzle.seat, goal, solution };
  };
