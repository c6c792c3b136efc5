import { phrasesOf } from '../../../machines/lang/catalogue.js';
import { jungleLesson } from '../../../machines/lang/english.generated.js';
import type { Script } from '../../../machines/table/terms.js';

const GUIDE = /* @__PURE__ */ phrasesOf(jungleLesson);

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
    [0, 'go c3; go c2; eat', GUIDE.eat],
    [0, 'go d2; go e2; eat', GUIDE.walk],
    [0, 'done', GUIDE.done],
    [1, 'go f4; eat; done; ready'],
    [0, 'ready'],
    [1, 'bid 1'],
    [0, 'bid 2', GUIDE.fight],
    ['chance', 'roll 5; roll 3'],
  ],
  moral: GUIDE.moral,
};
