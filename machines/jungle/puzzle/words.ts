import { wordsOf } from '../../lang/catalogue.js';
import { junglePuzzle } from '../../lang/english.generated.js';

export const WORDS = /* @__PURE__ */ wordsOf(junglePuzzle);

/** For whoever wrote the page, in the manual's language. */
export const COMPLAINTS = {
  notMoving: 'A goal of poo needs a monkey that is about to move on a card.',
  nothingToGain: 'No poo can be gained on this card.',
  outOfReach: (poo: number, most: number): string =>
    `The goal of ${poo} poo cannot be reached: the most on this card is ${most}.`,
};
