/** A stored game in a line, for a list of them. */
import type { GameTypes } from '../core/game.js';
import { nextPoster, rollerOf } from '../post/turns.js';
import { standing } from '../post/words.js';
import { loadFrom } from '../record/index.js';
import { castOf, translated } from './cast.js';
import type { Terms } from './terms.js';
import { WORDS } from './words.js';

export interface Summary {
  readonly names: readonly string[];
  readonly moves: number;
  /** Whose turn it is, or how it ended. */
  readonly standing: string;
}

/** `mine` is the seat that this browser plays by post. Throws a `GameError` if the record is damaged. */
export function summaryOf<T extends GameTypes>(terms: Terms<T>, record: string, mine?: number): Summary {
  const match = loadFrom([terms.game], record, { dice: 'manual' });
  const { botNames: bots } = match;
  const people = [...bots.keys()].filter((seat) => !bots[seat]);
  const own = match.record.post ? mine : people.length === 1 ? people[0] : undefined;
  const names = match.record.post ? match.names.map(translated) : castOf(terms, match.names, bots, own);
  const told = names.map((name, seat) => (seat === own ? translated(match.names[seat]!) : name));
  const next = nextPoster(match) ?? rollerOf(match);
  const turn =
    next === undefined ? standing(match, told) : next === own ? WORDS.yourTurn : WORDS.turnOf({ name: names[next]! });
  return { names, moves: match.steps.length, standing: turn };
}
