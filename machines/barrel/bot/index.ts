import type { Bot, Bots } from '../../core/bots.js';
import type { BarrelTypes } from '../types.js';
import { hard } from './hard.js';
import { careful, EASY, follow, type Policy } from './style.js';

/** At the desk nobody says `done`: a bot with nothing more to announce passes. */
const inStyle =
  (styleOf: Policy): Bot<BarrelTypes> =>
  ({ position }, seat) => {
    const choice = follow(position, seat, styleOf(position, seat));
    return position.options.desk && choice.move.type === 'done' ? undefined : choice;
  };

const normal = inStyle(careful);

export const bots: Bots<BarrelTypes> = {
  easy: inStyle(() => EASY),
  normal,
  // The desk's weeks end at the zookeepor's word, so there is no future to play out.
  hard: (walker, seat, random) => (walker.position.options.desk ? normal : hard)(walker, seat, random),
};
