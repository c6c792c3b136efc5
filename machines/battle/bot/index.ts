import type { Bot, Bots } from '../../core/bots.js';
import { mapOf } from '../map.js';
import type { Move } from '../notation.js';
import { hexOf } from '../position.js';
import { columnOf } from '../rules/table.js';
import type { Battle } from '../types.js';

/** Walks towards the banana and attacks where the odds are best. */
const simple: Bot<Battle> = (walker, seat, random) => {
  const { position } = walker;
  const { distances, banana } = mapOf(position.options);
  const away = (name: string): number => distances[banana]![hexOf(position, name)]!;
  function worth(move: Move): number {
    if (move.type === 'move') return away(move.from) - away(move.to) - 0.5;
    if (move.type === 'attack') return columnOf(position, hexOf(position, move.from), hexOf(position, move.to));
    return move.type === 'swap' ? -1 : Number(move.type !== 'done');
  }
  const moves = walker.moves(seat);
  const best = Math.max(...moves.map(worth));
  return { move: random.pick(moves.filter((move) => worth(move) === best)) };
};

export const bots: Bots<Battle> = { easy: simple, normal: simple, hard: simple };
