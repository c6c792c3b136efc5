import type { Game, GameTypes } from '../core/game.js';
import type { Random } from '../core/random.js';
import type { Walker } from '../core/walker.js';

/** Yields, every millisecond or so, wherever it could be paused. */
export type Work<Value> = Generator<void, Value, void>;

/** The worst of some moves that one seat made in a row. */
export interface Verdict<Move> {
  /** Its place among them. */
  readonly at: number;
  readonly better: Move;
  /** The chance of winning that it gave away. */
  readonly loss: number;
  readonly reason: string;
}

/**
 * What a game supplies to be reviewed. Like a bot, a coach uses no clock, and no `Math.exp`, `log` or `pow`.
 * The walkers that it is given are its own.
 */
export interface Coach<T extends GameTypes> {
  readonly game: Game<T>;
  /** The most entries that are studied. A longer game is sampled. */
  readonly span: number;
  /** A smaller loss is within the coach's own error, and is no mistake. */
  readonly noise: number;
  /** By seat, summing to 1. Never asked once the game is over, or while a choice lies hidden. */
  chances(walker: Walker<T>, random: Random): Work<number[]>;
  /** Judges the moves that a seat made in a row from here. Rivals' secrets are overwritten, and what came next is not told. */
  judge(
    walker: Walker<T>,
    seat: number,
    moves: readonly T['move'][],
    random: Random,
  ): Work<Verdict<T['move']> | undefined>;
}
