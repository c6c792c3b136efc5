import type { Script } from '../../../machines/table/terms.js';

/** A rival has left a barrel within reach. */
export const lesson: Script = {
  record: `Game: barrel
Bot P2: easy
Options: players=2

Dice: next P2
P2: buy; add 1 x3; done
Dice: next P1
P1: add 1; done
Dice: next P1
P1: done
Dice: next P2
P2: add 1 x3; done
Dice: next P1`,
  cues: [
    [0, 'add 1 x3', 'Anyone may fill any barrel. Add your monkeys until Swab’s is full.'],
    [0, 'invade 1', 'It is full. Invade it, and all ten become your gunpowder monkeys.'],
    [0, 'claim', 'Only you are armed, and the barrel is empty. Claim the win!'],
  ],
  moral: 'So buy barrels and fill them, but never leave one that a rival can finish.',
};
