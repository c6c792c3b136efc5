import type { Rank } from '../core/bots.js';
import type { Game, GameTypes } from '../core/game.js';
import type { LogEntry } from '../core/log.js';
import type { Seat } from '../core/seats.js';
import type { Text } from '../lang/say.js';
import type { Setter } from '../puzzle/setter.js';
import type { Coach } from '../review/coach.js';

/** Some moves, parted by semicolons. The reader's come with what the guide says to get them made. */
export type Cue = readonly [seat: Seat, moves: string, guidance?: Text];

export interface Script {
  /** The prepared position, in which the reader has the first seat. */
  readonly record: string;
  readonly cues: readonly Cue[];
  /** What the guide says last. */
  readonly moral: Text;
}

/** What a sitting needs to know of its game, beside the rules. */
export interface Terms<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** The most seats that the board can draw. */
  readonly mostPlayers: number;
  /** How many of its players' moves into a sample game the board behind the start screen is. */
  readonly sampleMoves: number;
  /** How long an entry stays on screen before the next, as a multiple of the pace. */
  beats(entry: LogEntry<T>): number;
  /** What the screen calls the bots of each level, parted by commas. The first name is the level's own. */
  readonly opponents: Readonly<Record<Rank, Text>>;
  /** A table offers the guided first turn, puzzles and reviews only if its game has these. */
  readonly lesson?: Script;
  readonly setter?: Setter<T>;
  readonly coach?: Coach<T>;
}
