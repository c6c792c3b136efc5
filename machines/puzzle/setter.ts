/** What a game supplies for its puzzles. */
import type { Game, GameTypes, View } from '../core/game.js';
import type { Given } from '../core/options.js';
import type { Random } from '../core/random.js';
import type { Entry } from '../core/record.js';
import type { Walker } from '../core/walker.js';

/** How far the reader has come. */
export interface Line<T extends GameTypes> {
  readonly walker: Walker<T>;
  /** Since the start, dice and rivals' answers included. */
  readonly entries: readonly Entry<T>[];
  readonly turnOver: boolean;
}

export interface Verdict {
  readonly solved: boolean;
  /** In whole sentences, which do not give the solution away. */
  readonly reason: string;
}

export interface Goal<T extends GameTypes> {
  /** What the reader is asked to do. */
  task(): string;
  readonly solution: readonly Entry<T>[];
  /** The idea of the solution, for a hint. */
  clue(): string;
  /** Nothing while the line may go on. */
  judge(line: Line<T>): Verdict | undefined;
  /** Whether it can still be reached from there, so that a miss can name the move that lost it. */
  isOpen(line: Line<T>): boolean;
}

export interface Setter<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** How its named goals are written. */
  readonly goals: readonly string[];
  /** Two lines of different lengths can lead to the same position. */
  readonly detours: boolean;
  /** A goal by its name, in lower case; nothing for other text. Throws a `GameError` if it cannot be reached. */
  goal(name: string, start: Walker<T>, seat: number): Goal<T> | undefined;
  /** Asked after each entry. */
  endsTurn(entry: Entry<T>, after: Walker<T>, seat: number): boolean;
  /** What has to be the same for two views to be one position. */
  gist(view: View<T>): unknown;
  /** Tries once to make a puzzle for the first seat: the options that set it up, and its goal. */
  invent(options: T['options'], random: Random): { options: Given<T['options']>; goal: string } | undefined;
}

export const playedBy = <T extends GameTypes>(seat: number, moves: readonly T['move'][]): Entry<T>[] =>
  moves.map((move) => ({ seat, move }));
