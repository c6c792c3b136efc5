/** A stored game in a line, for a list of them. */
import type { Game, GameTypes } from '../core/game.js';
import { nextPoster, rollerOf } from '../post/turns.js';
import { standing } from '../post/words.js';
import { loadFrom } from '../record/index.js';
import { WORDS } from './words.js';

export interface Summary {
  readonly names: readonly string[];
  readonly moves: number;
  /** Whose turn it is, or how it ended. */
  readonly standing: string;
}

/** `mine` is the seat that this browser plays by post. Throws a `GameError` if the record is damaged. */
export function summaryOf<T extends GameTypes>(game: Game<T>, record: string, mine?: number): Summary {
  const match = loadFrom([game], record, { dice: 'manual' });
  const { names, bots } = match;
  const people = [...bots.keys()].filter((seat) => !bots[seat]);
  const own = match.record.post ? mine : people.length === 1 ? people[0] : undefined;
  const next = nextPoster(match) ?? rollerOf(match);
  const turn = next === undefined ? standing(match) : next === own ? WORDS.yourTurn : WORDS.turnOf(names[next]!);
  return { names, moves: match.steps.length, standing: turn };
}
