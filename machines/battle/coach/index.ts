import type { Coach } from '../../review/coach.js';
import { battle } from '../game.js';
import type { Battle } from '../types.js';
import { chances } from './chances.js';
import { judge } from './judge.js';

export const coach: Coach<Battle> = {
  game: battle,
  span: 1500,
  noise: 0.01,
  chances: (walker) => chances(walker),
  judge,
};
