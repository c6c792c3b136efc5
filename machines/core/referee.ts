import { isAside, sealHash, type Aside } from './asides.js';
import { mayAct } from './chart.js';
import { attempt, GameError, REFUSALS, refuse, type Refusal } from './errors.js';
import { LIMITS } from './limits.js';
import { Random, type Key } from './random.js';
import type { GameTypes, Result, Rulebook, View } from './rulebook.js';
import { isSeat, seatLabel, type Seat } from './seats.js';
import type { Entry, Step } from './step.js';
import { shown } from './text.js';
import { GAME_OVER, Walker } from './walker.js';

export type { Step };

interface Seal {
  readonly hash: string;
  readonly number: number;
}

/** Takes a record's entries one by one: moves go to the chart, and seals and resignations are kept beside it. */
export class Referee<T extends GameTypes> {
  private constructor(
    readonly walker: Walker<T>,
    readonly options: T['options'],
    /** How many entries have been taken. */
    public count = 0,
    /** The seats that have resigned or been replaced. */
    public gone: readonly number[] = [],
    readonly seals = new Map<Seat, Seal>(),
    private readonly draws = new Map<string, number>(),
  ) {}

  static start<T extends GameTypes>(game: Rulebook<T>, options: T['options']): Referee<T> {
    return new Referee(Walker.start(game, options), options);
  }

  clone(): Referee<T> {
    return new Referee(
      this.walker.clone(),
      this.options,
      this.count,
      this.gone,
      new Map(this.seals),
      new Map(this.draws),
    );
  }

  /** The same game before its first entry. */
  rewound(): Referee<T> {
    return Referee.start(this.walker.game, this.options);
  }

  private get seats(): number {
    return this.walker.game.seats(this.options);
  }

  get result(): Result<T['reason']> | undefined {
    const [loser] = this.gone;
    return this.seats === 2 && loser !== undefined ? { winners: [1 - loser], reason: 'resigned' } : this.walker.result;
  }

  /** Where some seats have sealed, the others choose first, and then those reveal. */
  toAct(): readonly Seat[] {
    const waited = this.result ? [] : this.walker.toAct();
    const choosing = waited.filter((seat) => !this.seals.has(seat));
    return choosing.length ? choosing : waited;
  }

  moves(seat: Seat): readonly T['move'][] {
    const { walker } = this;
    const barred = this.result || !isSeat(seat, this.seats) || this.seals.has(seat);
    return barred || !mayAct(walker.waiting!, walker.position, seat) ? [] : walker.moves(seat);
  }

  view(seat: number | undefined): View<T> {
    return this.walker.view(seat, this.toAct(), !!this.result);
  }

  /** The move that the options have the match make now, if any. */
  automatic(): Entry<T> | undefined {
    const move = this.result ? undefined : this.walker.waiting?.automatic?.(this.walker.position);
    return move && { seat: this.walker.toAct()[0]!, move };
  }

  /** The outcome under this key of the roll or draw that is due, if one is. */
  draw(key: Key): Entry<T> | undefined {
    const kind = this.result ? undefined : this.walker.waiting?.chance;
    if (!kind) return undefined;
    return { seat: 'chance', move: new Random(key, kind, this.draws.get(kind) ?? 0).pick(this.walker.moves('chance')) };
  }

  /** Takes a well-formed entry, or says why not and changes nothing. */
  take({ seat, move }: Entry<T>): Step<T> | Refusal {
    if (!isSeat(seat, this.seats)) {
      const given = Number.isInteger(seat) && seat >= 0 ? `${seat} (P${Number(seat) + 1})` : shown(seat);
      return refuse('no-such-seat', REFUSALS.noSeat({ seats: this.seats, given }));
    }
    if (this.result) return GAME_OVER;
    if (this.count >= LIMITS.moves) return refuse('too-long', REFUSALS.tooLong({ moves: `${LIMITS.moves}` }));
    const step = isAside(move) ? this.takeAside(seat, move) : this.takeMove(seat, move);
    if (!('code' in step)) this.count++;
    return step;
  }

  private takeMove(seat: Seat, move: T['move']): Step<T> | Refusal {
    if (this.seals.has(seat)) return refuse('already-done', REFUSALS.sealed);
    const { chance, secret } = this.walker.waiting ?? {};
    const automatic = this.automatic()?.seat === seat;
    const effects: T['effect'][] = [];
    const refusal = this.walker.play(seat, move, (effect) => effects.push(effect));
    if (refusal) return refusal;
    if (chance && seat === 'chance') this.draws.set(chance, (this.draws.get(chance) ?? 0) + 1);
    return { seat, move, charted: move, effects, secret, automatic };
  }

  private takeAside(seat: Seat, aside: Aside): Step<T> | Refusal {
    if (seat === 'chance') return refuse('not-allowed', REFUSALS.forPlayers({ move: aside.type }));
    if (aside.type === 'reveal') return this.reveal(seat, aside);
    const refusal = aside.type === 'seal' ? this.seal(seat, aside.hash) : this.leave(seat, aside);
    return refusal ?? { seat, move: aside, effects: [] };
  }

  private leave(seat: number, aside: Aside): Refusal | undefined {
    const leaver = aside.type === 'replace' ? aside.player : seat;
    if (aside.type === 'replace') {
      if (this.seats < 3) return refuse('not-allowed', REFUSALS.fewPlayers);
      if (leaver === seat || leaver >= this.seats) return refuse('bad-target', REFUSALS.otherPlayer);
    }
    if (this.gone.includes(leaver) || this.gone.includes(seat)) return refuse('already-done', REFUSALS.replaced);
    this.vacate(leaver);
    return undefined;
  }

  private vacate(seat: number): void {
    if (!this.gone.includes(seat)) this.gone = [...this.gone, seat];
    this.seals.delete(seat);
  }

  private seal(seat: number, hash: string): Refusal | undefined {
    if (!this.walker.waiting?.secret) return refuse('not-now', REFUSALS.noSecret);
    if (this.seals.has(seat)) return refuse('already-done', REFUSALS.hasSealed);
    if (!this.walker.toAct().includes(seat)) return refuse('not-your-turn', REFUSALS.noChoice);
    this.seals.set(seat, { hash, number: this.count + 1 });
    return undefined;
  }

  private reveal(seat: number, aside: Extract<Aside, { type: 'reveal' }>): Step<T> | Refusal {
    const { game } = this.walker;
    const seal = this.seals.get(seat);
    if (!seal) return refuse('not-now', REFUSALS.noSeal);
    if (!this.toAct().includes(seat)) return refuse('not-your-turn', REFUSALS.revealLater);
    if (sealHash(game.id, seatLabel(game, seat), seal.number, aside.move, aside.salt) !== seal.hash) {
      return refuse('bad-seal', REFUSALS.badSeal({ move: aside.move }));
    }
    this.seals.delete(seat);
    const move = this.readSealed(aside.move);
    const step = move && this.takeMove(seat, move);
    if (step && !('code' in step)) return { ...step, move: aside, secret: false };
    // The others have chosen by now, so an illegal move cannot be tried again.
    this.vacate(seat);
    return { seat, move: aside, effects: [] };
  }

  private readSealed(text: string): T['move'] | undefined {
    const moves = attempt(() => this.walker.game.parse(text));
    const [move, another] = moves instanceof GameError ? [] : moves;
    return !move || another || isAside(move) ? undefined : move;
  }
}
