import { checkLevel, consult, isThinking, type Choice, type Level } from './bots.js';
import { GameError } from './errors.js';
import type { GameTypes } from './game.js';
import type { Match } from './match.js';
import { keyOf, type Seed } from './random.js';
import { isSeat } from './seats.js';
import { inSlices } from './slices.js';
import { shown } from './text.js';

export interface Choosing {
  /** Fixes the choice. By default it is made from the match's seed. */
  readonly seed?: Seed;
  /** Stops the search; the promise is then rejected. */
  readonly signal?: AbortSignal;
}

/** A bot's move together with its reason. */
export async function advise<T extends GameTypes>(
  match: Match<T>,
  seat: number,
  level: Level,
  { seed, signal }: Choosing = {},
): Promise<Choice<T['move']> | undefined> {
  checkLevel(level);
  if (typeof seat !== 'number' || !isSeat(seat, match.names.length)) {
    throw new GameError(`A bot needs a seat from 0 to ${match.names.length - 1}, not ${shown(seat)}.`);
  }
  const key = seed === undefined ? (match.key ?? keyOf()) : keyOf(seed);
  const { referee } = match;
  if (!referee.moves(seat).length) return undefined;
  const answer = consult(referee.walker, seat, level, key, referee.count);
  const choice = isThinking(answer) ? await inSlices(answer, signal) : answer;
  return choice && { ...choice, move: { ...choice.move } };
}

/** What a bot would play for this seat, from what the seat may know. Nothing where it has no move, or passes out of turn. */
export async function chooseMove<T extends GameTypes>(
  match: Match<T>,
  seat: number,
  level: Level = 'normal',
  choosing: Choosing = {},
): Promise<T['move'] | undefined> {
  return (await advise(match, seat, level, choosing))?.move;
}
