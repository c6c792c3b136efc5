import { consult, type Choice } from '../../machines/core/bots.js';
import type { GameTypes } from '../../machines/core/game.js';
import type { Match } from '../../machines/core/match.js';
import { openRecord } from '../../machines/record/index.js';
import type { Kit } from './board.js';
import type { Settings } from './settings.js';

/** A game a few moves in, to draw behind the start screen. Easy bots answer at once. */
export function sampleMatch<T extends GameTypes>({ sampleMoves }: Kit<T>, { record }: Settings<T>): Match<T> {
  const match = openRecord(record, { seed: 'sample' });
  for (let step = 0, seat; step++ < sampleMoves && typeof (seat = match.toAct()[0]) === 'number';) {
    const choice = consult(match.referee.walker, seat, 'easy', match.key!, step) as Choice<T['move']> | undefined;
    if (choice) match.play(seat, choice.move);
  }
  return match;
}
