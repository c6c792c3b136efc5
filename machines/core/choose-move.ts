import { botOf, checkLevel, consult, isThinking, type Choice, type Level } from './bots.js';
import { GameError } from './errors.js';
import type { Game, GameTypes } from './game.js';
import { keyOf, type Key, type Seed } from './random.js';
import type { Referee } from './referee.js';
import { isSeat } from './seats.js';
import { inSlices } from './slices.js';
import { shown } from './text.js';

export interface Search {
  /** Fixes the choice. By default it is made from the match's seed. */
  readonly seed?: Seed;
  /** Stops the search; the promise is then rejected. */
  readonly signal?: AbortSignal;
}

/** As much of a match as a bot is asked about. */
export interface Advisable<T extends GameTypes> {
  readonly game: Game<T>;
  readonly names: readonly string[];
  /** @internal */
  readonly referee: Referee<T>;
  /** @internal */
  readonly key: Key | undefined;
}

/** A bot's move together with its reason. */
export async function advise<T extends GameTypes>(
  match: Advisable<T>,
  seat: number,
  level: Level,
  { seed, signal }: Search = {},
): Promise<Choice<T['move']> | undefined> {
  checkLevel(level);
  if (typeof seat !== 'number' || !isSeat(seat, match.names.length)) {
    throw new GameError(`A bot needs a seat from 0 to ${match.names.length - 1}, not ${shown(seat)}.`);
  }
  const key = seed === undefined ? (match.key ?? keyOf()) : keyOf(seed);
  const { game, referee } = match;
  if (!referee.moves(seat).length) return undefined;
  const answer = consult(referee.walker, seat, botOf(game.bots, level), key, referee.count);
  const choice = isThinking(answer) ? await inSlices(answer, signal) : answer;
  return choice && { ...choice, move: { ...choice.move } };
}

/** What a bot would play for this seat, from what the seat may know. Nothing where it has no move, or passes out of turn. */
export async function chooseMove<T extends GameTypes>(
  match: Advisable<T>,
  seat: number,
  level: Level = 'normal',
  search: Search = {},
): Promise<T['move'] | undefined> {
  return (await advise(match, seat, level, search))?.move;
}
