import type { Aside } from '../../../machines/core/asides.js';
import { attempt, GameError } from '../../../machines/core/errors.js';
import type { GameTypes } from '../../../machines/core/game.js';
import type { Seat } from '../../../machines/core/seats.js';
import type { Correspondence } from '../../../machines/table/correspondence.js';
import type { Tableside } from '../mode.js';

/** What the sheets and panels of a game by post share: the game, and what was last refused in them. */
export class PostDesk<T extends GameTypes> {
  complaint: string | undefined;
  /** This player types in a roll that another was asked for. */
  standingIn = false;

  constructor(
    readonly table: Tableside<T>,
    readonly game: Correspondence<T>,
  ) {}

  receive(plain: string, ...others: string[]): void {
    const received = attempt(() => this.game.receive(plain, ...others));
    this.complaint = received instanceof GameError ? received.message : undefined;
    if (typeof received === 'string') {
      this.table.showSheet();
      this.table.say(received);
    }
    this.table.refresh();
  }

  interject(seat: Seat, move: T['move'] | Aside): void {
    this.complaint = undefined;
    this.standingIn = false;
    this.table.showSheet();
    const answer = this.game.interject(seat, move);
    if (!answer.ok) this.table.say(answer.message);
  }
}
