import type { Frame } from '../../machines/core/chair.js';
import type { LogEntry } from '../../machines/core/log.js';
import type { GameTypes, View } from '../../machines/core/rulebook.js';
import { advanced, eager, queued, still, timeLeft, type Reel } from '../../machines/table/reel.js';

export interface Audience<T extends GameTypes> {
  pace(): number;
  beats(entry: LogEntry<T>): number;
  /** Another moment is on screen. */
  moved(): void;
}

/** Shows frames one at a time, for a board that has no table to do it. */
export class Projector<T extends GameTypes> {
  reel: Reel<T> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private waiting: (() => void)[] = [];

  constructor(private readonly audience: Audience<T>) {}

  /** Goes to a view at once, unless the frames that it has lead there anyway. */
  cut(view: View<T> | undefined): void {
    const last = this.reel?.queue.at(-1)?.view ?? this.reel?.view;
    if (view === last || (view && last && JSON.stringify(view) === JSON.stringify(last))) return;
    this.reel = view && still(view, []);
    this.audience.moved();
    this.roll();
  }

  /** The promise is kept once the last frame is on screen. */
  show(frames: readonly Frame<T>[]): Promise<void> {
    const [first] = frames;
    if (first) this.reel = queued(this.reel ?? still(first.view, []), frames);
    return new Promise((shown) => {
      this.waiting.push(shown);
      this.roll(first ? this.audience.pace() : 0);
    });
  }

  /** The next frame answers a request, and should not wait. */
  expect(): void {
    this.reel &&= eager(this.reel);
  }

  /** With no pace it goes to the end, and leaves no timer. */
  roll(pace = this.audience.pace()): void {
    clearTimeout(this.timer);
    while (this.reel?.queue.length) {
      const { last } = this.reel;
      const wait = timeLeft(this.reel, last ? this.audience.beats(last) : 0, pace, performance.now());
      if (wait) {
        this.timer = setTimeout(() => this.roll(), wait);
        return;
      }
      this.reel = advanced(this.reel, pace, performance.now());
      this.audience.moved();
    }
    for (const shown of this.waiting.splice(0)) shown();
  }
}
