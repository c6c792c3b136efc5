import type { Choice } from '../../core/bots.js';
import type { Random } from '../../core/random.js';
import type { Walker } from '../../core/walker.js';
import type { Move } from '../notation.js';
import type { Side } from '../squads.js';
import type { Battle } from '../types.js';
import { Judge, type Rated } from './judge.js';

/** The seat's moves with the judge's scores. Marches that score under `least` are left out. */
export function rated(walker: Walker<Battle>, seat: number, least: number): Rated[] {
  const judge = new Judge(walker.position, seat as Side);
  return walker.phase.endsWith('Moves') ? judge.marches(least) : judge.rate(walker.moves(seat));
}

/** One of the moves within `slack` of the best, so that no two games open alike. */
export function nearBest(moves: readonly Rated[], slack: number, random: Random): Choice<Move> {
  const best = moves.reduce((most, { score }) => Math.max(most, score), -Infinity);
  const good = moves.filter(({ score }) => score >= best - slack);
  return { move: (good.length > 1 ? random.pick(good) : good[0]!).move };
}

/** Plays by rules of thumb, the most useful move first. */
export const normal = (walker: Walker<Battle>, seat: number, random: Random): Choice<Move> =>
  nearBest(rated(walker, seat, 0), 0.02, random);
