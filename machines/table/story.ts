/** How the lead moved in a finished game, by its game's plain score. */
import type { GameTypes } from '../core/game.js';
import type { LogEntry } from '../core/log.js';

/** Takes a game's effects in order, and gives each seat's score after each. */
export type Scorer<Effect> = (effect: Effect) => readonly number[];

export interface Swing {
  /** How many entries there are up to it. */
  readonly place: number;
  readonly change: number;
}

export interface Story {
  /** After each number of entries from none, how far the hero was ahead of the best of the others. */
  readonly leads: readonly number[];
  /** The largest changes that one entry made, in the order of play. */
  readonly swings: readonly Swing[];
}

const SWINGS = 3;

export function storyOf<T extends GameTypes>(
  log: readonly LogEntry<T>[],
  scorer: Scorer<T['effect']>,
  hero: number,
): Story {
  const leads = [0];
  for (const { effects } of log) {
    const scores = effects.map((effect) => scorer(effect)).at(-1);
    leads.push(scores ? scores[hero]! - Math.max(...scores.filter((_, seat) => seat !== hero)) : leads.at(-1)!);
  }
  const swings = log
    .map((_, index): Swing => ({ place: index + 1, change: leads[index + 1]! - leads[index]! }))
    .filter(({ change }) => change)
    .sort((one, other) => Math.abs(other.change) - Math.abs(one.change) || other.place - one.place)
    .slice(0, SWINGS)
    .sort((one, other) => one.place - other.place);
  return { leads, swings };
}
