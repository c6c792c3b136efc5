/** A variant's pictures and names, as the children that give them to an element. */
import { html, nothing } from 'lit';
import { escaped } from '../draw/markup.js';
import type { Draft } from './draft.js';

export const artChildren = ({ worn }: Draft): unknown =>
  worn.map(([piece, { name, picture }]) => html`<img data-art=${piece} alt=${name ?? ''} src=${picture ?? nothing} />`);

export const artMarkup = ({ worn }: Draft): string =>
  worn
    .map(
      ([piece, { name = '', picture }]) =>
        `<img data-art="${piece}" alt="${escaped(name)}"${picture ? ` src="${picture}"` : ''}>`,
    )
    .join('');
