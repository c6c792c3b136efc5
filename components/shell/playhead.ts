import type { GameTypes, View } from '../../machines/core/game.js';
import type { Match } from '../../machines/core/match.js';
import { Referee } from '../../machines/core/referee.js';

/** A place in a match's record, and the position there. */
export class Playhead<T extends GameTypes> {
  referee: Referee<T>;
  /** It came here by one step forward, which is worth animating. */
  stepped = false;
  private readonly views = new Map<number | undefined, View<T>>();
  /** The last entry taken, to notice when an undo has replaced it. */
  private anchor: unknown;

  /** It starts at the end. */
  constructor(private readonly match: Match<T>) {
    this.referee = match.referee.clone();
    this.anchor = match.steps.at(-1);
  }

  /** How many entries lie behind it. */
  get at(): number {
    return this.referee.count;
  }

  get stale(): boolean {
    return this.match.steps[this.at - 1] !== this.anchor;
  }

  seek(count: number): void {
    const { steps, game } = this.match;
    const end = Math.max(0, Math.min(count, steps.length));
    this.stepped = !this.stale && end === this.at + 1;
    if (this.stale || end < this.at) this.referee = Referee.start(game, this.match.view().options);
    for (const step of steps.slice(this.at, end)) this.referee.take(step);
    this.anchor = steps[end - 1];
    this.views.clear();
  }

  view(seat: number | undefined): View<T> {
    const view = this.views.get(seat) ?? this.referee.view(seat);
    this.views.set(seat, view);
    return view;
  }
}
