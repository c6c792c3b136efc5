import { defineGame, type Game } from '../core/game.js';
import { bots } from './bot/index.js';
import { diagram } from './diagram.js';
import { machine } from './machine.js';
import { notation } from './notation.js';
import { optionRules } from './options.js';
import { copy, start } from './position.js';
import { result } from './rules/week.js';
import type { BarrelTypes } from './types.js';
import { view } from './view.js';
import { describe } from './words.js';

export type { BarrelTypes };

/** Barrel of Monkeys. */
export const barrel: Game<BarrelTypes> = defineGame<BarrelTypes>({
  id: 'barrel',
  title: 'Barrel of Monkeys',
  machine,
  optionRules,
  notation,
  bots,
  seats: ({ players }) => players,
  start,
  copy,
  result,
  view: (position, _, { over }) => view(position, over),
  describe,
  diagram,
});
