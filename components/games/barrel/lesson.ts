import { phrasesOf } from '../../../machines/lang/catalogue.js';
import { barrelLesson } from '../../../machines/lang/english.generated.js';
import type { Script } from '../../../machines/table/terms.js';

const GUIDE = /* @__PURE__ */ phrasesOf(barrelLesson);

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
    [0, 'add 1 x3', GUIDE.fill],
    [0, 'invade 1', GUIDE.invade],
    [0, 'claim', GUIDE.claim],
  ],
  moral: GUIDE.moral,
};
