/** What is on a card, by name. */
import { ALLY_AT, type Thing } from '../../../machines/jungle/hand.js';
import { larderOf } from '../../../machines/jungle/larder.js';
import type { Options } from '../../../machines/jungle/options.js';
import { faceOf } from '../../../machines/jungle/position.js';
import type { View } from '../../../machines/jungle/types.js';

/** A thing, or else `boa`, `jaguar`, `log` or `chest`. */
export type Piece = Thing;

/** By a card's letter. */
export const piecesAt = (options: Pick<Options, 'foods'>): Readonly<Record<string, Piece>> => ({
  ...larderOf(options).itemAt,
  ...ALLY_AT,
  ...{ L: 'log', X: 'chest', S: 'boa', J: 'jaguar' },
});

/** The letters on this card that no earlier card has shown. */
export function newLetters({ card, drawn, options }: View): string[] {
  const seen = faceOf(
    drawn
      .slice(0, -1)
      .map((number) => options.deck[number - 1])
      .join(''),
    options,
  );
  return Object.keys(piecesAt(options)).filter((letter) => card.join('').includes(letter) && !seen.includes(letter));
}
