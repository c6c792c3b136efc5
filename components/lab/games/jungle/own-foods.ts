import { SQUARES, rowsOf } from '../../../../machines/jungle/card.js';
import { larderOf } from '../../../../machines/jungle/larder.js';
import type { Options } from '../../../../machines/jungle/options.js';
import { withValue } from '../../../../machines/lab/sweep.js';
import { artOf } from '../../../games/jungle/art.js';
import type { Draft } from '../../draft.js';
import { freeLetter, type Shelf } from '../../edit/own-pieces.js';

/** A new food goes on one card in so many, so that it can be played and measured at once. */
const STREWN = 3;

function strewn(draft: Draft, letter: string): string[] {
  return draft.value<string[]>('deck').map((text, number) => {
    const card = [...text.replaceAll('/', '')];
    const trees = SQUARES.filter((square) => card[square] === 'T');
    if (number % STREWN || !trees.length) return text;
    return rowsOf(card.with(trees[(5 * number) % trees.length]!, letter).join('')).join('/');
  });
}

export const ownFoods: Shelf = {
  table: 'foods',
  example: 'mango',
  note: 'A new food is put in a tree on every third card. Each has a brush under Cards.',
  fields: ['letter', 'on', 'needs'],
  art: (draft, name) => artOf(draft.drawable as Options, name),
  add(draft, name) {
    const taken = larderOf(draft.drawable as Options).letters.toLowerCase();
    const letter = freeLetter(name, taken).toUpperCase();
    const options = withValue(draft.options, `foods.${name}`, { letter, on: 'tree', stamina: 3, poo: 2 });
    return withValue(options, 'deck', strewn(draft, letter));
  },
  clear(draft, name) {
    const { letter, on } = (draft.drawable as Options).foods[name] ?? {};
    if (!letter) return draft.options;
    const bare = (card: string): string => card.replaceAll(letter, on === 'tree' ? 'T' : '.');
    const options = withValue(draft.options, 'deck', draft.value<string[]>('deck').map(bare));
    return withValue(options, 'starter', bare(draft.value<string>('starter')));
  },
};
