/** Runs in a worker thread. */
import { workerData } from 'piscina';
import { chooseMove, GameError, type Level, type Match } from 'monkey-games';
import type { Move } from '../shared/protocol.js';
import type { Errand } from './clock.js';
import { addGame, openRecord } from './games.js';

for (const file of workerData as string[]) await addGame(file);

export interface Question {
  /** The whole record. The library hides from each bot what its seat may not know. */
  readonly record: string;
  readonly errands: readonly Errand[];
}

export interface Choice {
  readonly seat: number;
  readonly move: Move;
  /** How a game's own bot failed, if the move was made at random in its place. */
  readonly fault?: string;
}

async function within(match: Match, seat: number, level: Level, signal: AbortSignal): Promise<Move | undefined> {
  try {
    signal.throwIfAborted();
    return await chooseMove(match, seat, level, { signal });
  } catch (error) {
    if (!signal.aborted) throw error;
    return chooseMove(match, seat, level === 'random' ? level : 'easy');
  }
}

/** The move of the first seat that wants to make one. */
export default async function choose(task: Question & { milliseconds: number }): Promise<Choice | undefined> {
  const match = openRecord(task.record);
  const signal = AbortSignal.timeout(task.milliseconds);
  for (const { seat, level } of task.errands) {
    try {
      const move = await within(match, seat, level, signal);
      if (move) return { seat, move };
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      return { seat, move: (await chooseMove(match, seat, 'random'))!, fault: error.message };
    }
  }
  return undefined;
}
