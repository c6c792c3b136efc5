import type { Aside } from './asides.js';
import type { GameTypes } from './rulebook.js';
import type { Seat } from './seats.js';

export interface Entry<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly move: T['move'] | Aside;
}

/** An entry that was accepted, and what came of it. */
export interface Step<T extends GameTypes> extends Entry<T> {
  /** What reached the chart: the move itself, or the one that a reveal opened. */
  readonly charted?: T['move'];
  readonly effects: readonly T['effect'][];
  readonly secret?: boolean;
  /** The options had the match make it. */
  readonly automatic?: boolean;
}

/** Whether chance made it in secret. */
export const isDealt = <T extends GameTypes>(step: Step<T> | undefined): boolean =>
  step?.seat === 'chance' && !!step.secret;
