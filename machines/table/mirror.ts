import type { Aside } from '../core/asides.js';
import type { PlayResult } from '../core/errors.js';
import type { Game, GameTypes } from '../core/game.js';
import { Match } from '../core/match.js';
import type { Seat } from '../core/seats.js';
import { readRecord, writer } from '../record/index.js';

/**
 * Adapts a match from another copy of the code, such as the library beside an embed, or an older release. It keeps
 * step by the original's public methods, and passes its own moves on.
 */
export class Mirror<T extends GameTypes> extends Match<T> {
  constructor(
    game: Game<T>,
    readonly original: Match<T>,
  ) {
    // The seed, where the other copy shows it, keeps a seeded game's bots the same.
    super(readRecord([game], original.toText()), writer, { seed: original.setup?.seed, dice: 'manual' });
    // A record's text has only the names of a page's own bots.
    if (original.botNames) this.seatBots(original.record.bots);
    original.subscribe(() => this.catchUp());
  }

  override play(seat: Seat, move: T['move'] | Aside | string): PlayResult {
    return this.original.play(seat, move);
  }

  override undo(): boolean {
    return this.original.undo();
  }

  private catchUp(): void {
    const { entries } = readRecord([this.game], this.original.toText());
    while (this.steps.length > entries.length) {
      if (!super.undo()) return;
    }
    // A move may bring automatic ones after it, so the count is read afresh each time.
    while (this.steps.length < entries.length) {
      const { seat, move } = entries[this.steps.length]!;
      if (!super.play(seat, move).ok) return;
    }
  }
}
