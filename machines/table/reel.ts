/** What is on screen. It trails the game: frames are shown one at a time, so that a roll is seen before its sequel. */
import type { Frame } from '../core/chair.js';
import type { LogEntry } from '../core/log.js';
import type { GameTypes, View } from '../core/rulebook.js';

/** Milliseconds between moves. */
export const USUAL_PACE = 450;

export interface Reel<T extends GameTypes = GameTypes> {
  readonly view: View<T>;
  /** Up to that view. */
  readonly log: readonly LogEntry<T>[];
  /** The entry that led here by one step, which is worth animating. Nothing after a jump. */
  readonly last: LogEntry<T> | undefined;
  /** Still to be shown. */
  readonly queue: readonly Frame<T>[];
  readonly shownAt: number;
}

export const still = <T extends GameTypes>(view: View<T>, log: readonly LogEntry<T>[]): Reel<T> => ({
  view,
  log,
  last: undefined,
  queue: [],
  shownAt: -Infinity,
});

export const queued = <T extends GameTypes>(reel: Reel<T>, frames: readonly Frame<T>[]): Reel<T> => ({
  ...reel,
  queue: [...reel.queue, ...frames],
});

/** A person's own move is shown without waiting. */
export const eager = <T extends GameTypes>(reel: Reel<T>): Reel<T> => ({ ...reel, shownAt: -Infinity });

/** Shows the next frame; with no pace, the last. */
export function advanced<T extends GameTypes>({ log, queue }: Reel<T>, pace: number, now: number): Reel<T> {
  const shown = queue.slice(0, pace ? 1 : queue.length);
  return {
    view: shown.at(-1)!.view,
    log: log.concat(shown.map(({ entry }) => entry)),
    last: shown.length === 1 ? shown[0]!.entry : undefined,
    queue: queue.slice(shown.length),
    shownAt: now,
  };
}

/** Every entry that the reel has been given, shown or not. */
export const entriesOf = <T extends GameTypes>({ log, queue }: Reel<T>): readonly LogEntry<T>[] =>
  log.concat(queue.map(({ entry }) => entry));

/** Milliseconds until what is on screen has had this many beats. */
export const timeLeft = ({ shownAt }: Pick<Reel, 'shownAt'>, beats: number, pace: number, now: number): number =>
  Math.max(0, Math.ceil(shownAt + beats * pace - now));
