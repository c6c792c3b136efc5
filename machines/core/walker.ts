import type { Note, Waiting } from './chart.js';
import type { Edge, Stop } from './compile-chart.js';
import { REFUSALS, refuse, type Refusal } from './errors.js';
import type { GameTypes, Result, Rulebook, View } from './rulebook.js';
import type { Seat } from './seats.js';

type StopOf<T extends GameTypes> = Stop<T['position'], T['move'], T['effect']>;
type EdgeOf<T extends GameTypes> = Edge<T['position'], T['move'], T['effect']>;

export const GAME_OVER = refuse('game-over', REFUSALS.over);

const NONE: readonly never[] = [];
const CHANCE: readonly Seat[] = ['chance'];
const BEGINNING = { type: 'begin' };

/** More `always` transitions in a row than this go round in a circle. */
const MOST_PASSED = 100_000;

/** Follows a game's own statechart over one position, changed in place: the fast way to search, load and simulate. */
export class Walker<T extends GameTypes> {
  private constructor(
    readonly game: Rulebook<T>,
    readonly position: T['position'],
    private stop: StopOf<T>,
  ) {}

  static start<T extends GameTypes>(game: Rulebook<T>, options: T['options']): Walker<T> {
    const walker = new Walker(game, game.start(options), game.stops[0]!);
    walker.settle(BEGINNING, 'chance', undefined);
    return walker;
  }

  /** At a position in which the game waits. */
  static at<T extends GameTypes>(game: Rulebook<T>, position: T['position'], phase: string): Walker<T> {
    return new Walker(
      game,
      position,
      game.stops.find((stop) => stop.phase === phase)!,
    );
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

  /** Of a seat that may act. The list and its moves may be shared: do not change them. */
  moves(seat: Seat): readonly T['move'][] {
    return this.stop.moves?.(this.position, seat as number) ?? NONE;
  }

  /** A resignation or a seal, of which the chart knows nothing, may change who is waited for. */
  view(seat: number | undefined, toAct = this.toAct(), over = this.over): View<T> {
    const { game, phase, position } = this;
    const { options } = position as { options: T['options'] };
    return { phase, options, toAct: [...toAct], ...game.view(position, seat, { phase, over }) };
  }

  /** Makes a well-formed move, or says why not and changes nothing. One that is known to be `listed` is not looked up again. */
  play(seat: Seat, move: T['move'], note?: Note<T['effect']>, listed = false): Refusal | undefined {
    const { on, meta } = this.stop;
    const { type } = move;
    let first: Refusal | undefined;
    for (let index = 0; index < on.length; index++) {
      const edge = on[index]!;
      if (edge.type !== type) continue;
      const refusal = listed && edge.byList ? undefined : edge.refusal!(this.position, move, seat);
      if (!refusal) {
        this.follow(edge, move, seat, note);
        this.settle(move, seat, note);
        return undefined;
      }
      first ??= refusal;
    }
    return first ?? (meta ? refuse('not-now', meta.expects!) : GAME_OVER);
  }

  private follow(edge: EdgeOf<T>, move: T['move'], seat: Seat, note: Note<T['effect']> | undefined): void {
    edge.rule?.(this.position, move, seat as number, note);
    if (edge.target) this.stop = edge.target;
  }

  /** Takes `always` transitions until none applies. */
  private settle(move: T['move'], seat: Seat, note: Note<T['effect']> | undefined): void {
    for (let index = 0, passed = 0; index < this.stop.always.length;) {
      const edge = this.stop.always[index++]!;
      if (edge.test && !edge.test(this.position)) continue;
      this.follow(edge, move, seat, note);
      index = 0;
      if (++passed > MOST_PASSED) throw new Error(`The chart goes round in a circle through ${this.phase}.`);
    }
  }
}
