import type { Note, Waiting } from './chart.js';
import { compileChart, type Edge, type Stop } from './compile-chart.js';
import { refuse, type Refusal } from './errors.js';
import type { GameTypes, Result, Rulebook } from './rulebook.js';
import type { Seat } from './seats.js';
import { REFUSALS } from './errors.js';

type StopOf<T extends GameTypes> = Stop<T['position'], T['move'], T['effect']>;
type EdgeOf<T extends GameTypes> = Edge<T['position'], T['move'], T['effect']>;

export const GAME_OVER = refuse('game-over', REFUSALS.over);

const NONE: readonly never[] = [];
const CHANCE: readonly Seat[] = ['chance'];
const BEGINNING = { type: 'begin' };

const firstStops = new WeakMap<object, unknown>();

/** Follows a game's own statechart over one position, changed in place: the fast way to search, load and simulate. */
export class Walker<T extends GameTypes> {
  private constructor(
    readonly game: Rulebook<T>,
    readonly position: T['position'],
    private stop: StopOf<T>,
  ) {}

  static start<T extends GameTypes>(game: Rulebook<T>, options: T['options']): Walker<T> {
    if (!firstStops.has(game)) firstStops.set(game, compileChart(game.machine));
    const walker = new Walker(game, game.start(options), firstStops.get(game) as StopOf<T>);
    walker.settle(BEGINNING, 'chance', undefined);
    return walker;
  }

  get phase(): string {
    return this.stop.phase;
  }

  get over(): boolean {
    return this.stop.final;
  }

  get result(): Result<T['reason']> | undefined {
    return this.stop.final ? this.game.result(this.position) : undefined;
  }

  /** What the chart says of the state that it waits in; nothing once the game is over. */
  get waiting(): Waiting<T['position'], T['move']> | undefined {
    return this.stop.meta;
  }

  clone(): Walker<T> {
    return new Walker(this.game, this.game.copy(this.position), this.stop);
  }

  toAct(): readonly Seat[] {
    const { meta, waitsFor } = this.stop;
    return waitsFor ? waitsFor(this.position) : meta ? CHANCE : NONE;
  }

  /** The list and its moves may be shared: do not change them. */
  moves(seat: Seat): readonly T['move'][] {
    return this.stop.moves?.(this.position, seat) ?? NONE;
  }

  /** Makes a well-formed move, or says why not and changes nothing. */
  play(seat: Seat, move: T['move'], note?: Note<T['effect']>): Refusal | undefined {
    const { on, meta } = this.stop;
    const { type } = move;
    let first: Refusal | undefined;
    for (let index = 0; index < on.length; index++) {
      const edge = on[index]!;
      if (edge.type !== type) continue;
      const refusal = edge.refusal!(this.position, move, seat);
      if (!refusal) {
        this.follow(edge, move, seat, note);
        this.settle(move, seat, note);
        return undefined;
      }
      first ??= refusal;
    }
    return first ?? (meta ? refuse('not-now', meta.expects) : GAME_OVER);
  }

  private follow(edge: EdgeOf<T>, move: T['move'], seat: Seat, note: Note<T['effect']> | undefined): void {
    edge.rule?.(this.position, move, seat, note);
    if (edge.target) this.stop = edge.target;
  }

  /** Takes `always` transitions until none applies. */
  private settle(move: T['move'], seat: Seat, note: Note<T['effect']> | undefined): void {
    for (let index = 0; index < this.stop.always.length;) {
      const edge = this.stop.always[index++]!;
      if (edge.test && !edge.test(this.position)) continue;
      this.follow(edge, move, seat, note);
      index = 0;
    }
  }
}
