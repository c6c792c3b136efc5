/** The coach's sentences. */
import { wordsOf } from '../../lang/catalogue.js';
import { jungleCoach } from '../../lang/english.generated.js';
import type { Move } from '../notation.js';

const missed: Partial<Record<Move['type'], string>> = {
  eat: 'Food in the hand is no poo until it is eaten.',
  squirrel: 'The squirrel monkey would have cleared the nuts from this card.',
  beetle: 'The dung beetle would have robbed a rival.',
  push: 'The odds favoured one more push of the beetle.',
  stop: 'Another push risked more than it could add to the haul.',
};

export const WORDS = /* @__PURE__ */ wordsOf(jungleCoach);
