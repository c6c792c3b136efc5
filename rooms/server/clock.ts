/** When a bot is to move, and for whom. */
import type { Level, Match, Seat } from 'monkey-games';
import type { State } from './store/rows.js';

export interface Errand {
  readonly seat: number;
  readonly level: Level;
}

/** The match knows of a seat that has resigned, and the state of one that has only now been given away. */
export const botIn = ({ seats }: State, match: Match, seat: number): Level | null =>
  seats[seat]!.bot ?? match.bots[seat] ?? null;

/** The end of a turn that begins now. */
export const freshDeadline = (clock: number | null, { begun }: State, match: Match): number | null =>
  clock && begun && !match.result ? Date.now() + clock * 1000 : null;

/** A turn ends when someone new is waited for, or when a seat says `done` and is waited for again. */
export function isNewTurn(before: readonly Seat[], after: readonly Seat[], seat: number, done: boolean): boolean {
  return after.some((waited) => !before.includes(waited)) || (done && after.includes(seat));
}

export const isLate = ({ deadline }: State): boolean => deadline !== null && deadline <= Date.now();

/** The seats that a bot may move for now. Those out of turn come first, or they would never get a word in. */
export function errandsOf(state: State, match: Match): Errand[] {
  const waited = match.toAct();
  return state.seats
    .flatMap((_, seat) => {
      const level = botIn(state, match, seat) ?? (isLate(state) && waited.includes(seat) ? 'normal' : null);
      return level && (waited.includes(seat) || match.legalMoves(seat).length) ? { seat, level } : [];
    })
    .sort((one, other) => Number(waited.includes(one.seat)) - Number(waited.includes(other.seat)));
}

export const dueOf = (state: State, match: Match): number | null =>
  errandsOf(state, match).length ? Date.now() : state.deadline;
