/** What is on a card, by name. */
import { ALLY_AT, ITEM_AT, type Thing } from '../../../machines/jungle/hand.js';
import { faceOf } from '../../../machines/jungle/position.js';
import type { View } from './outlook.js';

export type Piece = Thing | 'boa' | 'jaguar' | 'log' | 'chest';

export const PIECE_AT: Readonly<Record<string, Piece>> = {
  ...ITEM_AT,
  ...ALLY_AT,
  L: 'log',
  X: 'chest',
  S: 'boa',
  J: 'jaguar',
};

/** The letters on this card that no earlier card has shown. */
export function newLetters({ card, drawn, options }: View): string[] {
  const seen = faceOf(
    drawn
      .slice(0, -1)
      .map((number) => options.deck[number - 1])
      .join(''),
    options,
  );
  return Object.keys(PIECE_AT).filter((letter) => card.join('').includes(letter) && !seen.includes(letter));
}
