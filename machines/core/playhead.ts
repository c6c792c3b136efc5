import type { Referee, Step } from './referee.js';
import type { GameTypes } from './rulebook.js';

/** As much of a match as it takes to go over its entries again. */
export interface Recorded<T extends GameTypes> {
  readonly steps: readonly Step<T>[];
  readonly referee: Referee<T>;
}

/** A place in a match's record, and the position there. */
export class Playhead<T extends GameTypes> {
  private referee: Referee<T>;
  /** The last entry taken, to notice when an undo has replaced it. */
  private anchor: Step<T> | undefined;

  /** It starts at the end. */
  constructor(private readonly match: Recorded<T>) {
    this.referee = match.referee.clone();
    this.anchor = match.steps.at(-1);
  }

  /** How many entries lie behind it. */
  get at(): number {
    return this.referee.count;
  }

  /** An undo has taken back an entry that lies behind it. */
  get stale(): boolean {
    return this.match.steps[this.at - 1] !== this.anchor;
  }

  /** Goes to the position after this many entries, and gives that. It is good until the next seek. */
  seek(count: number): Referee<T> {
    const { steps } = this.match;
    if (count === steps.length && count !== this.at + 1) this.referee = this.match.referee.clone();
    else if (this.stale || count < this.at) this.referee = this.referee.rewound();
    for (const step of steps.slice(this.at, count)) this.referee.take(step);
    this.anchor = steps[this.at - 1];
    return this.referee;
  }
}
