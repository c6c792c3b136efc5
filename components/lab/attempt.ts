import { GameError } from '../../machines/core/errors.js';

/** What is wrong with the input to some work, if anything is. */
export function faultOf(work: () => unknown): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof GameError) return error.message;
    throw error;
  }
}
