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

/** With the forum's dice one person is asked for a roll that is due: the next after whoever moved last. */
export function rollerOf<T extends GameTypes>(match: Match<T>): number | undefined {
  if (match.record.post !== 'typed' || match.toAct()[0] !== 'chance') return undefined;
  const { bots } = match;
  const people = [...bots.keys()].filter((seat) => !bots[seat]);
  const last = match.steps.findLast(({ seat }) => people.includes(seat as number))?.seat ?? 0;
  return people.find((seat) => seat > (last as number)) ?? people[0];
}

/**
 * A move that any page may make, because there is no other and waiting could bring none. Where a player's lack of
 * choice would tell of their secrets, only their own page makes it.
 */
export function forcedEntry<T extends GameTypes>(referee: Referee<T>, own?: number): Entry<T> | undefined {
  const waited = referee.toAct();
  const known = waited.filter((seat) => !referee.walker.game.lastingSecrets || seat === own || seat === 'chance');
  const bound = known.filter((seat) => referee.moves(seat).length === 1);
  const settled = bound.length === waited.length || referee.walker.waiting?.secret;
  const seat = settled ? bound[0] : bound.find((one) => one === own);
  return seat === undefined ? undefined : { seat, move: referee.moves(seat)[0]! };
}
