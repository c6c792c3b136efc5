import type { GameTypes } from '../../../machines/core/game.js';
import type { Mode } from '../mode.js';
import type { Session } from '../session.js';

export class PostMode<T extends GameTypes> implements Mode<T> {
  readonly seats = [];

  constructor(readonly session: Session<T>) {}
}
