/** Whose post it is, and what rides along with it. */
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import type { Entry } from '../core/record.js';
import type { Referee } from '../core/referee.js';

export const isByPost = <T extends GameTypes>(match: Match<T>): boolean => !!match.record.post;

/** The people that the game is waiting for. */
export const peopleDue = <T extends GameTypes>(match: Match<T>): number[] =>
  match.toAct().filter((seat): seat is number => seat !== 'chance' && !match.bots[seat]);

/** Where several could move at once, one is named, since two answers to one post would fork the game. */
export const nextPoster = <T extends GameTypes>(match: Match<T>): number | undefined => peopleDue(match)[0];

/** A move that any page may make, because there is no other and waiting could bring none. */
export function forcedEntry<T extends GameTypes>(referee: Referee<T>, own?: number): Entry<T> | undefined {
  const waited = referee.toAct();
  const bound = waited.filter((seat) => referee.moves(seat).length === 1);
  const settled = bound.length === waited.length || referee.walker.waiting?.secret;
  const seat = settled ? bound[0] : bound.find((one) => one === own);
  return seat === undefined ? undefined : { seat, move: referee.moves(seat)[0]! };
}
