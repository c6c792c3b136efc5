import type { Definition } from '../core/definition.js';
import { assemble, type Game } from '../core/game.js';
import { bots } from './bot/index.js';
import { diagram } from './diagram.js';
import { chart } from './machine.js';
import { notation } from './notation.js';
import { optionRules } from './options.js';
import { copy, start } from './position.js';
import { guess } from './preview.js';
import { concealThrow } from './rules/throw.js';
import { SIDE_LABELS } from './squads.js';
import type { Battle } from './types.js';
import { view } from './view.js';
import { describe } from './words.js';

export const definition: Definition<Battle> = {
  id: 'battle',
  title: 'Battle for Banana',
  seatLabels: SIDE_LABELS,
  options: optionRules.declared,
  presets: optionRules.presets,
  agree: optionRules.agree,
  notation,
  start,
  chart,
  copy,
  result: ({ result }) => ({ winners: [...result!.winners], reason: result!.reason }),
  view,
  guess,
  describe,
  diagram,
};

/** Battle for Banana: two gorilla kingdoms fight over a magical banana. */
export const battle: Game<Battle> = assemble(definition, bots, concealThrow);
