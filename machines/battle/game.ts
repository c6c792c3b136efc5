import { defineGame, type Game } from '../core/game.js';
import { bots } from './bot/index.js';
import { diagram } from './diagram.js';
import { machine } from './machine.js';
import { notation } from './notation.js';
import { optionRules } from './options.js';
import { copy, start } from './position.js';
import { concealThrow } from './rules/throw.js';
import { SIDE_LABELS } from './squads.js';
import type { Battle } from './types.js';
import { view } from './view.js';
import { describe } from './words.js';

/** Battle for Banana: two gorilla kingdoms fight over a magical banana. */
export const battle: Game<Battle> = defineGame<Battle>({
  id: 'battle',
  title: 'Battle for Banana',
  seatLabels: SIDE_LABELS,
  machine,
  optionRules,
  notation,
  bots,
  seats: () => 2,
  start,
  copy,
  result: ({ result }) => ({ winners: [...result!.winners], reason: result!.reason }),
  view,
  conceal: concealThrow,
  describe,
  diagram,
});
