import type { GameTypes } from '../core/game.js';
import type { Key } from '../core/random.js';
import type { Entry } from '../core/record.js';
import type { Referee } from '../core/referee.js';

/**
 * What is played while the game does not wait for the reader: the author's own answer if it is legal, or else the
 * seed's roll or a rival's first move. So every try at a puzzle meets the same dice.
 */
export function replyTo<T extends GameTypes>(
  referee: Referee<T>,
  reader: number | undefined,
  key: Key,
  scripted?: Entry<T>['move'],
): Entry<T> | undefined {
  const waited = referee.toAct();
  const [seat] = waited;
  const automatic = referee.automatic();
  if (scripted && seat !== undefined && (automatic || !waited.includes(reader!))) {
    if (!('code' in referee.clone().take({ seat, move: scripted }))) return { seat, move: scripted };
  }
  if (automatic || seat === undefined || waited.includes(reader!)) return automatic;
  if (seat === 'chance' || reader === undefined) return referee.draw(key);
  return { seat, move: referee.moves(seat)[0]! };
}
