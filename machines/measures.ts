import { measures as barrel } from './barrel/figures.js';
import { measures as battle } from './battle/figures.js';
import { GameError } from './core/errors.js';
import { listed, shown } from './core/text.js';
import { measures as jungle } from './jungle/figures.js';
import type { Measures } from './lab/measures.js';

export const MEASURES = [jungle, barrel, battle] as readonly unknown[] as readonly Measures[];

/** By a game's id, in any letter case. */
export function measuresOf(id: string): Measures {
  const found = MEASURES.find(({ game }) => game.id === id.trim().toLowerCase());
  if (found) return found;
  throw new GameError(
    `The game must be ${listed(
      MEASURES.map(({ game }) => game.id),
      'or',
    )}, not ${shown(id)}.`,
  );
}
