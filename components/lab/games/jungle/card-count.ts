import { DECK } from '../../../../machines/jungle/deck.js';
import type { Options } from '../../../../machines/jungle/options.js';
import { withValue } from '../../../../machines/lab/sweep.js';
import type { Revision } from '../../../storage/drafts.js';

/**
 * Keeps the number of cards to draw while the deck shrinks and grows. Options cannot ask for more cards than the deck
 * has, and do not tell the whole deck from a number that happens to equal it, so the number is held beside them.
 */
export function keepCardCount(before: Revision, options: object): Revision {
  const [old, own] = [before.options, options] as Partial<Options>[];
  const cards = old!.cards ?? before.held?.cards;
  const size = (own!.deck ?? DECK).length;
  if (own!.cards !== old!.cards || typeof cards !== 'number') return { options };
  if (size === (old!.deck ?? DECK).length) return { options, held: before.held };
  return cards < size
    ? { options: withValue(options, 'cards', cards) }
    : { options: withValue(options, 'cards', undefined), held: { cards } };
}
