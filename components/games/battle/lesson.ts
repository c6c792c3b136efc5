import { phrasesOf } from '../../../machines/lang/catalogue.js';
import { battleLesson } from '../../../machines/lang/english.generated.js';
import type { Script } from '../../../machines/table/terms.js';

const GUIDE = /* @__PURE__ */ phrasesOf(battleLesson);

/** One turn's moves and an attack, beside the banana. */
export const lesson: Script = {
  record: `Game: battle
Bot East: easy
Options: setup=West knight e5|West mage d6|West militia d4|East militia g6|East knight j4|East storm j6

West: throw rock
East: throw scissors`,
  cues: [
    [0, 'move e5 g5', GUIDE.take],
    [0, 'move d6 f6', GUIDE.climb],
    [0, 'done', GUIDE.done],
    [0, 'attack f6 g6', GUIDE.attack],
    ['chance', 'roll 2'],
  ],
  moral: GUIDE.moral,
};
