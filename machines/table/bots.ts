import { advise } from '../core/choose-move.js';
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';

/** Has one bot make one move: a bot out of turn if it wants to, or else one that is waited for. Says whether one did. */
export async function moveBot<T extends GameTypes>(match: Match<T>, signal: AbortSignal): Promise<boolean> {
  const { bots } = match;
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
