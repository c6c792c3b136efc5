import type { Choice } from '../../core/bots.js';
import type { Random } from '../../core/random.js';
import type { Walker } from '../../core/walker.js';
import type { Move } from '../notation.js';
import { hexOf } from '../position.js';
import { columnOf } from '../rules/table.js';
import type { Battle } from '../types.js';
import { loreOf } from './lore.js';
import { nearBest } from './normal.js';

/** A beginner: walks at the banana, attacks whatever it meets, and never asks what the enemy will do next. */
export function easy(walker: Walker<Battle>, seat: number, random: Random): Choice<Move> {
  const { position } = walker;
  const { toBanana } = loreOf(position.options);
  const away = (name: string): number => toBanana[hexOf(position, name)]!;

  function appeal(move: Move): number {
    switch (move.type) {
      case 'move':
        return away(move.to) >= away(move.from) ? -9 : away(move.from) - away(move.to) + (away(move.to) ? 1 : 9);
      case 'attack':
        return columnOf(position, hexOf(position, move.from), hexOf(position, move.to)) + (away(move.to) ? 1 : 3);
      case 'retreat':
        return -away(move.to);
      default:
        return move.type === 'done' ? 0 : 2;
    }
  }

  return nearBest(
    walker.moves(seat).map((move) => ({ move, score: appeal(move) })),
    1,
    random,
  );
}
