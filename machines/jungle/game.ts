import { defineGame, type Game } from '../core/game.js';
import { bots } from './bot/index.js';
import { diagram } from './diagram.js';
import { censor } from './effects.js';
import { machine } from './machine.js';
import { notation } from './notation.js';
import { optionRules } from './options.js';
import { copy, start } from './position.js';
import { concealBids, leaders } from './rules/fight.js';
import type { Jungle } from './types.js';
import { view } from './view.js';
import { describe } from './words.js';

export type { Jungle };

/** Poo Fling King: two to four monkeys forage for ammunition, then spend it in a fight of hidden bids. */
export const jungle: Game<Jungle> = defineGame<Jungle>({
  id: 'jungle',
  title: 'Poo Fling King',
  machine,
  optionRules,
  notation,
  bots,
  seats: ({ players }) => players,
  start,
  copy,
  result: (position) => ({ winners: leaders(position), reason: 'fight' }),
  view,
  conceal: concealBids,
  censor,
  describe,
  diagram,
});
