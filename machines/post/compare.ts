import type { GameTypes } from '../core/game.js';
import type { Entry, GameRecord } from '../core/record.js';
import { Referee } from '../core/referee.js';
import { seatLabel } from '../core/seats.js';
import { shown } from '../core/text.js';
import { historyOf } from '../record/code.js';
import { POST_WORDS } from './words.js';

/**
 * The first thing in a legal post that the player of `seat`, who has `seen` the game so far, should be warned of:
 * a change to what they saw, or a choice that was made for them.
 */
export function firstDifference<T extends GameTypes>(
  seen: GameRecord<T>,
  posted: GameRecord<T>,
  seat: number | undefined,
): string | undefined {
  const { game, options, entries } = posted;
  const [before, after] = [seen, posted].map((record) => historyOf(record, 0).split('\n')) as [string[], string[]];
  const line = before.findIndex((own, index) => own !== after[index]);
  if (line >= 0) return POST_WORDS.otherTerms({ posted: shown(after[line]), seen: shown(before[line]) });

  const spell = (entry: Entry<T>): string => `"${seatLabel(game, entry.seat)}: ${game.format(entry.move)}"`;
  const referee = Referee.start(game, options);
  for (const [index, entry] of entries.entries()) {
    const known = seen.entries[index];
    if (known && spell(known) !== spell(entry))
      return POST_WORDS.rewritten({ number: index + 1, posted: spell(entry), seen: spell(known) });
    if (!known && entry.seat === seat && !referee.gone.includes(seat)) {
      const due = [referee.automatic()?.move, referee.moves(seat).length === 1 ? referee.moves(seat)[0] : undefined];
      if (!due.some((move) => move && game.format(move) === game.format(entry.move)))
        return POST_WORDS.forged({ number: index + 1, posted: spell(entry) });
    }
    referee.take(entry);
  }
  return undefined;
}
