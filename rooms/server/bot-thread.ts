/** Runs in a worker thread. */
import { chooseMove, loadMatch, type Level, type Match } from 'monkey-games';
import type { Move } from '../shared/protocol.js';
import type { Errand } from './clock.js';

export interface Question {
  /** The whole record. The library hides from each bot what its seat may not know. */
  readonly record: string;
  readonly errands: readonly Errand[];
}

export interface Choice {
  readonly seat: number;
  readonly move: Move;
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
  const match = loadMatch(task.record, { dice: 'manual' });
  const signal = AbortSignal.timeout(task.milliseconds);
  for (const { seat, level } of task.errands) {
    const move = await within(match, seat, level, signal);
    if (move) return { seat, move };
  }
  return undefined;
}
