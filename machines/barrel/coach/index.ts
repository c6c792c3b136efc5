import type { Coach } from '../../review/coach.js';
import { barrel } from '../game.js';
import type { BarrelTypes } from '../types.js';
import { chancesAfter } from './chances.js';
import { judge } from './judge.js';

export const coach: Coach<BarrelTypes> = {
  game: barrel,
  span: 500,
  noise: 0.06,
  *chances(walker) {
    return (yield* chancesAfter(walker.position, [walker]))[0]!;
  },
  judge,
};
