import type { GameTypes } from '../../../machines/core/game.js';
import type { Mode } from '../mode.js';
import type { Session } from '../session.js';

export class ReplayMode<T extends GameTypes> implements Mode<T> {
  readonly seats = [];
  target: number;

  constructor(private readonly session: Session<T>) {
    this.target = session.stage.settings.move ?? 0;
  }

  seek(count: number): void {
    this.session.seek((this.target = count));
    this.session.wake();
  }
}
