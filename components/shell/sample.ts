import type { GameTypes } from '../../machines/core/game.js';
import type { Match } from '../../machines/core/match.js';
import { playOut } from '../../machines/core/playout.js';
import type { Entry } from '../../machines/core/record.js';
import { atOnce } from '../../machines/core/slices.js';
import { openRecord } from '../../machines/record/index.js';
import type { Kit } from './board.js';
import type { Settings } from './settings.js';

/** A game a few moves in, to draw behind the start screen. */
export function sampleMatch<T extends GameTypes>({ game, sampleMoves }: Kit<T>, { record }: Settings<T>): Match<T> {
  const entries: Entry<T>[] = [];
  const bots = record.names.map(() => 'easy' as const);
  const onMove = (seat: Entry['seat'], move: T['move']): void => void entries.push({ seat, move });
  atOnce(playOut(game, { options: record.options, bots, seed: 'sample', maxMoves: sampleMoves, onMove }));
  return openRecord({ ...record, entries, comments: [] }, { dice: 'manual' });
}
