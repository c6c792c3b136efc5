import { consult, isOwn, type Choice } from '../core/bots.js';
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import type { GameRecord } from '../core/record.js';
import { openRecord } from '../record/index.js';

/** A game a few moves in, to draw behind the start screen. Our easy bots answer at once, and others' may not. */
export function sampleMatch<T extends GameTypes>(record: GameRecord<T>, moves: number): Match<T> {
  const match = openRecord(record, { seed: 'sample' });
  for (let step = 1; step <= moves; step++) {
    const [seat] = match.toAct();
    if (typeof seat !== 'number') break;
    const { easy } = record.game.bots;
    const choice = consult(match.referee.walker, seat, isOwn(easy) ? 'random' : easy, match.key!, step);
    if (choice) match.play(seat, (choice as Choice<T['move']>).move);
  }
  return match;
}
