/** The moves that nobody at the screen has to choose. */
import { advise } from '../../machines/core/choose-move.js';
import type { GameTypes } from '../../machines/core/game.js';
import type { Match } from '../../machines/core/match.js';

/** Has one bot make one move: a bot out of turn if it wants to, or else one that is waited for. Says whether one did. */
export async function moveBot<T extends GameTypes>(
  match: Match<T>,
  signal: AbortSignal,
  bots = match.bots,
): Promise<boolean> {
  const waited = match.toAct();
  const seats = [...bots.keys()].sort((one, other) => Number(waited.includes(one)) - Number(waited.includes(other)));
  for (const seat of seats) {
    const level = bots[seat];
    const choice = level && (await advise(match, seat, level, { signal }));
    signal.throwIfAborted();
    if (choice) return match.play(seat, choice.move).ok;
  }
  return false;
}

/** The only move of one of these seats that is waited for. Among several people, a secret is always left to its owner. */
export function forcedMove<T extends GameTypes>(
  match: Match<T>,
  seats: readonly number[],
): { seat: number; move: T['move'] } | undefined {
  const { referee } = match;
  if (seats.length > 1 && referee.walker.waiting?.secret) return undefined;
  const seat = seats.find((own) => referee.toAct().includes(own) && referee.moves(own).length === 1);
  return seat === undefined ? undefined : { seat, move: referee.moves(seat)[0]! };
}
