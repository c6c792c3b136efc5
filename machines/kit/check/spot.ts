import type { Game, GameTypes } from '../../core/game.js';
import type { Entry } from '../../core/record.js';
import { Referee, type Step } from '../../core/referee.js';
import type { Seat } from '../../core/seats.js';

/** A position under test, and the moves that led to it. It never changes. */
export class Spot<T extends GameTypes> {
  private constructor(
    readonly game: Game<T>,
    readonly referee: Referee<T>,
    readonly before?: Spot<T>,
    readonly step?: Step<T>,
  ) {}

  static first<T extends GameTypes>(game: Game<T>, options: T['options']): Spot<T> {
    return new Spot(game, Referee.start(game, options));
  }

  get depth(): number {
    return this.referee.count;
  }

  get players(): number[] {
    return Array.from({ length: this.game.seats(this.referee.options) }, (_, seat) => seat);
  }

  get seats(): Seat[] {
    return [...this.players, 'chance'];
  }

  /** For each seat that has any, out of turn too, its moves. Nobody gets in before an automatic one. */
  get choices(): Entry<T>[][] {
    const due = this.referee.automatic();
    if (due) return [[due]];
    return this.seats
      .map((seat) => this.referee.moves(seat).map((move) => ({ seat, move })))
      .filter((moves) => moves.length);
  }

  /** The same for two spots exactly if the rules cannot tell them apart. */
  get key(): string {
    const { phase, position } = this.referee.walker;
    return phase + JSON.stringify({ ...position, options: undefined });
  }

  get entries(): Entry<T>[] {
    const entries: Entry<T>[] = [];
    for (let { before, step } = this as Spot<T>; step; { before, step } = before!)
      entries.push({ seat: step.seat, move: step.move });
    return entries.reverse();
  }

  /** Nothing if the move is refused. */
  after(entry: Entry<T>): Spot<T> | undefined {
    const referee = this.referee.clone();
    const step = referee.take(entry);
    return 'code' in step ? undefined : new Spot(this.game, referee, this, step);
  }
}
