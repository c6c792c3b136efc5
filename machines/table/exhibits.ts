/** Diagrams and puzzles: one position each, which is no game of the reader's. */
import type { Chair } from '../core/chair.js';
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import { keyOf } from '../core/random.js';
import type { GameRecord } from '../core/record.js';
import { invent } from '../puzzle/find.js';
import { Puzzle } from '../puzzle/puzzle.js';
import type { Setter } from '../puzzle/setter.js';
import { excerpt } from './excerpt.js';
import { inChair, type Opening } from './seating.js';
import type { Settings } from './settings.js';

/** With no seed, every reader still gets the same puzzle and the same dice. */
const USUAL_SEED = 'puzzle';

export const isExhibit = (mode: string): boolean => mode === 'diagram' || mode === 'puzzle';

export const diagramOf = <T extends GameTypes>(chair: Chair<T>, match?: Match<T>): Opening<T> => ({
  mode: 'diagram',
  seating: { ...inChair(chair, match), seats: [] },
});

/** A record with neither moves nor a setup gives only the rules, and a position is found for them. */
export function puzzleOf<T extends GameTypes>(
  setter: Setter<T>,
  record: GameRecord<T>,
  { seed = USUAL_SEED, goal, move, seat }: Settings<T>,
): Puzzle<T> {
  const key = keyOf(seed);
  const { setup = [] } = record.options as { setup?: readonly string[] };
  if (record.entries.length || setup.length) return new Puzzle(setter, excerpt(record, move), key, goal, seat);
  const found = invent(setter, record, key);
  return new Puzzle(setter, found.record, key, goal ?? found.goal, seat);
}
