/** Finds the shortest record that shows a fault. */
import type { GameTypes } from '../../core/game.js';
import type { Entry } from '../../core/record.js';
import type { Task } from '../../core/slices.js';
import type { Spot } from './spot.js';

export interface Sighting<T extends GameTypes> {
  readonly spot: Spot<T>;
  readonly message: string;
}

export type Look<T extends GameTypes> = (spot: Spot<T>) => string | undefined;

/** How many positions each of the two searches may go through. */
const EFFORT = 20_000;

/** A rule that throws has been reported, or will be, as a fault of its own. */
function orNothing<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Tries every shorter game, by rising length. Gives nothing if there are too many of them. */
function* searchAll<T extends GameTypes>(
  start: Spot<T>,
  known: Sighting<T>,
  look: Look<T>,
): Task<Sighting<T> | undefined> {
  const queue = [start];
  const met = new Set<string>();
  for (const spot of queue) {
    if (spot.depth >= known.spot.depth) break;
    const message = look(spot);
    if (message) return { spot, message };
    if (spot.depth + 1 < known.spot.depth) {
      for (const entry of orNothing(() => spot.choices.flat()) ?? []) {
        const next = orNothing(() => spot.after(entry));
        // Some faults lie in what is told of the last move, or of a secret before it.
        const key = next && next.key + JSON.stringify([entry, next.step!.secret && spot.key]);
        if (key && !met.has(key) && met.add(key)) queue.push(next);
      }
    }
    if (queue.length > EFFORT) return undefined;
    yield;
  }
  return known;
}

/** Leaves out runs of moves, and whatever is then refused, for as long as the fault still shows at the end. */
function* cutDown<T extends GameTypes>(start: Spot<T>, known: Sighting<T>, look: Look<T>): Task<Sighting<T>> {
  let best = known;
  let left = 10 * EFFORT;
  const follow = (entries: readonly Entry<T>[]): Spot<T> =>
    entries.reduce((spot, entry) => orNothing(() => spot.after(entry)) ?? spot, start);
  for (let run = best.spot.depth; run && left > 0; run = run > 8 ? run >> 1 : run - 1) {
    for (let from = 0; from < best.spot.depth && left > 0;) {
      const spot = follow(best.spot.entries.toSpliced(from, run));
      const message = look(spot);
      left -= best.spot.depth;
      if (message) best = { spot, message };
      else from += run > 8 ? run >> 1 : 1;
      yield;
    }
  }
  return best;
}

/** `shortest` says that no shorter game was left untried. */
export function* shorten<T extends GameTypes>(
  start: Spot<T>,
  found: Sighting<T>,
  look: Look<T>,
): Task<Sighting<T> & { shortest: boolean }> {
  const short = yield* cutDown(start, found, look);
  const proved = yield* searchAll(start, short, look);
  return { ...(proved ?? short), shortest: !!proved };
}
