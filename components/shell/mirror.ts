import type { Game, GameTypes } from '../../machines/core/game.js';
import type { Match } from '../../machines/core/match.js';
import { loadFrom, readRecord } from '../../machines/record/index.js';

/**
 * A match of our own that keeps step with one from another copy of the code, such as the library beside an embed.
 * That copy may be minified, or of another release, so only its public methods are relied on.
 */
export function mirror<T extends GameTypes>(game: Game<T>, original: Match<T>): Match<T> {
  const own = loadFrom([game], original.toText(), { ...original.setup, dice: 'manual' });
  const { play, undo, steps } = own;
  original.subscribe(() => {
    const { entries } = readRecord([game], original.toText());
    while (steps.length > entries.length && undo.call(own));
    for (let next; (next = entries[steps.length]) && play.call(own, next.seat, next.move).ok;);
  });
  own.play = (seat, move) => original.play(seat, move);
  own.undo = () => original.undo();
  return own;
}
