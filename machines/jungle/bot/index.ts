import type { Bot, Bots } from '../../core/bots.js';
import type { Jungle } from '../types.js';

const EAGER = ['eat', 'take', 'groom', 'stop', 'ready'];

const wanderer: Bot<Jungle> = (walker, seat, random) => {
  if (!walker.toAct().includes(seat)) return undefined;
  const moves = walker.moves(seat);
  return { move: moves.find(({ type }) => EAGER.includes(type)) ?? random.pick(moves) };
};

export const bots: Bots<Jungle> = { easy: wanderer, normal: wanderer, hard: wanderer };
