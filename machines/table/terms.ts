import type { Game, GameTypes } from '../core/game.js';
import type { LogEntry } from '../core/log.js';

/** What a sitting needs to know of its game, beside the rules. */
export interface Terms<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** The most seats that the board can draw. */
  readonly mostPlayers: number;
  /** How many of its players' moves into a sample game the board behind the start screen is. */
  readonly sampleMoves: number;
  /** How long an entry stays on screen before the next, as a multiple of the pace. */
  beats(entry: LogEntry<T>): number;
  /** Whether a game that has just begun suits a newcomer, given the first card or roll to come. */
  welcomes?(view: T['view'] & { options: T['options'] }, bots: readonly unknown[], seed: string): boolean;
}
