import type { SeatedBot } from './bots.js';
import type { Game, GameTypes } from './game.js';
import type { Entry } from './step.js';

export type { Entry };

export interface Comment {
  /** How many entries come before it. */
  readonly after: number;
  readonly text: string;
}

/** The whole truth of a game. A save, a link, a post and a replay are all one of these. */
export interface GameRecord<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** Resolved. */
  readonly options: T['options'];
  /** One for each seat. */
  readonly names: readonly string[];
  /** One for each seat, as the game began: a bot, or `null` for a person. */
  readonly bots: readonly (SeatedBot<T> | null)[];
  readonly entries: readonly Entry<T>[];
  readonly comments: readonly Comment[];
  /** Set in a game by post: who rolls the dice. */
  readonly post?: 'trust' | 'typed';
  /** Set in a game by post: six digits that tell it from a rematch. */
  readonly id?: number;
}
