import { Notation } from '../core/notation.js';
import { ownName } from '../core/own-names.js';
import { oneOf, player, whole } from '../core/terms.js';
import { ROTATIONS, squareTerm, type Rotation } from './card.js';
import { FOODS, ITEMS, type Food, type Item } from './hand.js';
import { MOST_CARDS, MOST_POO } from './limits.js';

/** A square is written as `c4`, and a rival is a seat, from 0. */
export type Move =
  | { readonly type: 'roll'; readonly die: number }
  | { readonly type: 'start'; readonly square: string }
  | { readonly type: 'card'; readonly card: number }
  | { readonly type: 'rotate'; readonly degrees: Rotation }
  | { readonly type: 'go'; readonly square: string }
  | { readonly type: 'take' }
  /** With no food named, it is the food underfoot. */
  | { readonly type: 'eat'; readonly food?: Food }
  | { readonly type: 'groom' }
  | { readonly type: 'open' }
  | { readonly type: 'done' }
  | { readonly type: 'howler' }
  | { readonly type: 'squirrel' }
  | { readonly type: 'capuchin'; readonly rival: number; readonly item: Item }
  | { readonly type: 'beetle'; readonly rival: number }
  | { readonly type: 'push' }
  | { readonly type: 'stop' }
  | { readonly type: 'spider'; readonly square: string }
  | { readonly type: 'ready' }
  | { readonly type: 'bid'; readonly poo: number };

export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

export const notation = new Notation<Move>(
  [
    ['go', ['square', squareTerm]],
    ['done'],
    ['card', ['card', whole(1, MOST_CARDS, "a card's number")]],
    ['rotate', ['degrees', oneOf(ROTATIONS)]],
    ['eat'],
    ['take'],
    ['roll', ['die', whole(1, 6)]],
    ['bid', ['poo', whole(0, MOST_POO)]],
    ['eat', ['food', oneOf(FOODS)]],
    ['groom'],
    ['start', ['square', squareTerm]],
    ['ready'],
    ['howler'],
    ['squirrel'],
    ['capuchin', ['rival', player], ['item', oneOf(ITEMS)]],
    ['beetle', ['rival', player]],
    ['push'],
    ['stop'],
    ['open'],
    ['spider', ['square', squareTerm]],
    ['eat', ['food', ownName('food')]],
    ['capuchin', ['rival', player], ['item', ownName('food', /^(whole-)?[a-z]{2,16}$/)]],
  ],
  (words) => (words[0] === 'go' && words.length > 2 ? words.slice(1).map((square) => ['go', square]) : [words]),
);
