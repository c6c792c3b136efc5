import {
  botOf,
  consult,
  isOwn,
  isThinking,
  randomFor,
  seated,
  type Choice,
  type Level,
  type SeatedBot,
} from './bots.js';
import { GameError } from './errors.js';
import type { Game, GameTypes } from './game.js';
import { askOwn, type OwnBot } from './own-bot.js';
import { keyOf, type Key, type Seed } from './random.js';
import type { Referee, Step } from './referee.js';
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
  /** @internal */
  readonly steps: readonly Step<T>[];
}

/** A bot's move together with its reason. */
export async function advise<T extends GameTypes>(
  match: Advisable<T>,
  seat: number,
  level: SeatedBot<T> | OwnBot<T>,
  { seed, signal }: Search = {},
): Promise<Choice<T['move']> | undefined> {
  const bot = botOf(match.game.bots, seated(level));
  if (typeof seat !== 'number' || !isSeat(seat, match.names.length)) {
    throw new GameError(`A bot needs a seat from 0 to ${match.names.length - 1}, not ${shown(seat)}.`);
  }
  const key = seed === undefined ? (match.key ?? keyOf()) : keyOf(seed);
  const { game, names, steps, referee } = match;
  const moves = referee.moves(seat);
  if (!moves.length) return undefined;
  if (isOwn(bot)) {
    const standing = { game, names, moves, steps: [...steps], view: referee.view(seat) };
    const move = await askOwn(bot, standing, seat, randomFor(key, referee.count, seat), signal);
    return move && { move: { ...move } };
  }
  const answer = consult(referee.walker, seat, bot, key, referee.count);
  const choice = isThinking(answer) ? await inSlices(answer, signal) : answer;
  return choice && { ...choice, move: { ...choice.move } };
}

/**
 * What a bot would play for this seat, from what the seat may know. Nothing where it has no move, or passes out of turn.
 * Rejects with a `GameError` that names a bot of your own if that throws, runs out of time or chooses no legal move.
 */
export async function chooseMove<T extends GameTypes>(
  match: Advisable<T>,
  seat: number,
  level: Level | OwnBot<T> = 'normal',
  search: Search = {},
): Promise<T['move'] | undefined> {
  return (await advise(match, seat, level, search))?.move;
}
