import { defineGame, type Game } from '../core/game.js';
import { bots } from './bot/index.js';
import { diagram } from './diagram.js';
import type { Effect } from './effects.js';
import { machine } from './machine.js';
import { notation, type Move } from './notation.js';
import { optionRules, type Options } from './options.js';
import { copy, start, type Position } from './position.js';
import { result, type Reason } from './rules/week.js';
import { view, type Table } from './view.js';
import { describe } from './words.js';

export interface BarrelTypes {
  options: Options;
  position: Position;
  move: Move;
  effect: Effect;
  view: Table;
  reason: Reason;
  machine: typeof machine;
}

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
