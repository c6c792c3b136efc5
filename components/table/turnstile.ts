import { breathe } from '../../machines/core/slices.js';

let queue = Promise.resolve();

/** Lets those who wait through one at a time, each in a task of its own, so that many diagrams never hold a page up. */
export const turnstile = (): Promise<void> => (queue = queue.then(breathe));
