import type { Definition } from '../core/definition.js';
import { assemble, type Game } from '../core/game.js';
import { bots } from './bot/index.js';
import { diagram } from './diagram.js';
import { censor } from './effects.js';
import { chart } from './machine.js';
import { notation } from './notation.js';
import { optionRules } from './options.js';
import { copy, start } from './position.js';
import { guess } from './preview.js';
import { concealBids, leaders } from './rules/fight.js';
import type { Jungle } from './types.js';
import { view } from './view.js';
import { describe } from './words.js';

export type { Jungle };

export const definition: Definition<Jungle> = {
  id: 'jungle',
  title: 'Poo Fling King',
  options: optionRules.declared,
  presets: optionRules.presets,
  agree: optionRules.agree,
  notation,
  start,
  chart,
  copy,
  result: (position) => ({ winners: leaders(position), reason: 'fight' }),
  view,
  guess,
  censor,
  describe,
  diagram,
};

/** Poo Fling King: two to four monkeys forage for ammunition, then spend it in a fight of hidden bids. */
export const jungle: Game<Jungle> = assemble(definition, bots, concealBids);
