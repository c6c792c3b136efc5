import type { Definition } from '../core/definition.js';
import { assemble, type Game } from '../core/game.js';
import { bots } from './bot/index.js';
import { diagram } from './diagram.js';
import { chart } from './machine.js';
import { notation } from './notation.js';
import { optionRules } from './options.js';
import { copy, start } from './position.js';
import { result } from './rules/week.js';
import type { BarrelTypes } from './types.js';
import { view } from './view.js';
import { describe } from './words.js';

export type { BarrelTypes };

export const definition: Definition<BarrelTypes> = {
  id: 'barrel',
  title: 'Barrel of Monkeys',
  options: optionRules.declared,
  presets: optionRules.presets,
  agree: optionRules.agree,
  notation,
  start,
  chart,
  copy,
  result,
  view: (position, _, { over }) => view(position, over),
  describe,
  diagram,
};

/** Barrel of Monkeys. */
export const barrel: Game<BarrelTypes> = assemble(definition, bots);
