import { GameError } from '../core/errors.js';
import type { GameTypes } from '../core/game.js';
import type { GameRecord } from '../core/record.js';
import { openRecord } from '../record/index.js';

/** A record as far as one move of its log, with the comments on that move alone; with no move, to its end. */
export function excerpt<T extends GameTypes>(whole: GameRecord<T>, move?: number): GameRecord<T> {
  // Playing it fills in the moves that a typed record may leave out, and that its log counts.
  const { record } = openRecord(whole, { dice: 'manual' });
  const { length } = record.entries;
  const end = move ?? length;
  if (end > length) throw new GameError(`"move" must be at most ${length}, the length of this record, not ${end}.`);
  return {
    ...record,
    entries: record.entries.slice(0, end),
    comments: record.comments.filter(({ after }) => after === end),
    post: undefined,
    id: undefined,
  };
}
