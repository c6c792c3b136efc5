import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import { listed } from '../core/text.js';

/** The result, or who is waited for. */
export function standing<T extends GameTypes>(match: Match<T>, names = match.names): string {
  const { result } = match;
  if (!result)
    return `Waiting for ${listed(match.toAct().map((seat) => (seat === 'chance' ? 'the dice' : names[seat]!)))}.`;
  const winners = listed(result.winners.map((seat) => names[seat]!));
  const outcome = !winners ? 'A draw' : `${winners} ${result.winners.length > 1 ? 'share the win' : 'wins'}`;
  return `${outcome} (${result.reason.replace(/-/g, ' ')}).`;
}
