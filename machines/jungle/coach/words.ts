/** The coach's sentences. */
import { counted } from '../../core/text.js';
import type { Move } from '../notation.js';

const missed: Partial<Record<Move['type'], string>> = {
  eat: 'Food in the hand is no poo until it is eaten.',
  squirrel: 'The squirrel monkey would have cleared the nuts from this card.',
  beetle: 'The dung beetle would have robbed a rival.',
  push: 'The odds favoured one more push of the beetle.',
  stop: 'Another push risked more than it could add to the haul.',
};

export const WORDS = {
  missed,
  left: (thing: string, square: string): string => `The ${thing} at ${square} was still in reach.`,
  route: (thing: string, square: string): string => `The best route starts with the ${thing} at ${square}.`,
  rotate: (degrees: number): string =>
    `Laid ${degrees ? `at ${degrees} degrees` : 'unturned'}, the card leaves more to its drawer and less to the others.`,
  steal: (item: string): string => `The capuchin would have stolen a rival's ${item}.`,
  wasted: 'Nothing in reach was worth what this move used up.',
  cost: (poo: number): string => `The difference is worth about ${poo} poo.`,
  kept: (poo: number): string => `Keeping ${poo} poo back in the last round gains nothing.`,
  spent: (bid: number, left: number, rounds: number): string =>
    `Bidding ${bid} left ${left} poo for ${counted(rounds, 'more round')}.`,
  stinted: (bid: number): string => `A bid of ${bid} was too little for this round.`,
  bid: (bid: number, good: number, got: number): string =>
    `A bid of ${bid} wins the fight ${good}% of the time, against ${got}%.`,
};
