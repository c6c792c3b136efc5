import { isOwn, type Level } from '../core/bots.js';
import { advise } from '../core/choose-move.js';
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import { BotError } from '../core/own-bot.js';

/** By seat, the level that plays for a bot which has failed, for as long as its match is on a table. */
const standIns = new WeakMap<object, Level[]>();

/**
 * Has one bot make one move: a bot out of turn if it wants to, or else one that is waited for. Says whether one did.
 * A bot that fails does so once, with a `BotError`: from the next call on, another plays in its place.
 */
export async function moveBot<T extends GameTypes>(match: Match<T>, signal: AbortSignal): Promise<boolean> {
  const { seatedBots } = match;
  const others = standIns.get(match) ?? [];
  const waited = match.toAct();
  const order = (one: number, other: number): number => Number(waited.includes(one)) - Number(waited.includes(other));
  for (const seat of [...seatedBots.keys()].sort(order)) {
    const bot = seatedBots[seat] && (others[seat] ?? seatedBots[seat]);
    if (!bot) continue;
    const choice = await advise(match, seat, bot, { signal }).catch((error: unknown) => {
      if (error instanceof BotError)
        standIns.set(match, Object.assign(others, { [seat]: isOwn(bot) ? 'normal' : 'random' }));
      throw error;
    });
    signal.throwIfAborted();
    if (choice) return match.play(seat, choice.move).ok;
  }
  return false;
}
