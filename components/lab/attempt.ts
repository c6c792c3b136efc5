import { attempt, GameError } from '../../machines/core/errors.js';

/** What is wrong with the input to some work, if anything is. */
export function faultOf(work: () => unknown): string | undefined {
  const outcome = attempt(work);
  return outcome instanceof GameError ? outcome.message : undefined;
}
