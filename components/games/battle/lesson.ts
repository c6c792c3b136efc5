import type { Script } from '../../../machines/table/terms.js';

/** One turn's moves and an attack, beside the banana. */
export const lesson: Script = {
  record: `Game: battle
Bot East: easy
Options: setup=West knight e5|West mage d6|West militia d4|East militia g6|East knight j4|East storm j6

West: throw rock
East: throw scissors`,
  cues: [
    [0, 'move e5 g5', 'Hold the banana to win. Tap your knight, then the banana.'],
    [0, 'move d6 f6', 'High ground helps in a fight. Move your mage onto the hill.'],
    [0, 'done', 'Every squad may move once. Now tap End moves.'],
    [0, 'attack f6 g6', 'Tap the red gorilla beside your mage to see the odds, then attack.'],
    ['chance', 'roll 2'],
  ],
  moral: 'Stay on the banana through four enemy turns, and it is yours.',
};
