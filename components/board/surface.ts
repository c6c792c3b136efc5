import { FocusKeeper, findIn } from './focus.js';
import { Gauge } from './gauge.js';
import { Keys } from './keys.js';
import { SlipGuard } from './slips.js';

export interface Player {
  /** The trees that the game is drawn in. */
  roots(): readonly ShadowRoot[];
  /** Does what a single key stands for, and says whether it stands for anything. */
  shortcut(key: string, held: boolean): boolean;
  /** See `stepOf`. */
  step(): string;
  refresh(): void;
}

/** What a table and a board alone both need of the page: their size, the keys, the focus, and a guard against slips. */
export class Surface {
  readonly gauge: Gauge;
  readonly keys: Keys;
  private readonly slips: SlipGuard;
  private readonly focus: FocusKeeper;

  constructor(
    host: HTMLElement,
    private readonly player: Player,
  ) {
    this.gauge = new Gauge(host, player.roots, player.refresh);
    this.slips = new SlipGuard(host, player.step);
    this.keys = new Keys(player.shortcut, this.slips);
    this.focus = new FocusKeeper(host);
  }

  find(selector: string): HTMLElement | undefined {
    return findIn(this.player.roots(), selector);
  }

  connect(): void {
    this.gauge.connect();
  }

  disconnect(): void {
    this.gauge.disconnect();
    this.slips.lower();
  }

  beforeDrawing(): void {
    this.focus.before(this.player.roots());
  }

  afterDrawing(): void {
    this.gauge.check();
    // A board that is about to be drawn may be where the focus should go, or what is under the finger.
    this.focus.after(this.player.roots());
    this.slips.check();
  }
}
