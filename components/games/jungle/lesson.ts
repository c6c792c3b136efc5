import type { Script } from '../../../machines/table/terms.js';

/** One card and one round of the fight. */
export const lesson: Script = {
  record: `Game: jungle
Bot P2: easy
Options: deck=TTT..T/TTB.B./....../..JJ.B/.....T/TT..TT, fightRounds=1

Dice: roll 6; roll 6; roll 1; roll 1
P1: start b3
P2: start e4
Dice: card 1
P1: rotate 0`,
  cues: [
    [0, 'go c3; go c2; eat', 'Food makes poo. Tap the banana to see the way, and again to walk and eat.'],
    [0, 'go d2; go e2; eat', 'Steps cost stamina, and trees cost more. Fetch the next banana.'],
    [0, 'done', 'That is your turn. Tap Done.'],
    [1, 'go f4; eat; done; ready'],
    [0, 'ready'],
    [1, 'bid 1'],
    [0, 'bid 2', 'After the last card comes the fight. Fling your poo!'],
    ['chance', 'roll 5; roll 3'],
  ],
  moral: 'The highest bid plus a die wins a round, and most rounds win the crown.',
};
