import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { columnOf, nameOf, readCard, rowOf, rowsOf, SIDE, SQUARES } from '../../../../machines/jungle/card.js';
import { larderOf } from '../../../../machines/jungle/larder.js';
import { MOST_CARDS } from '../../../../machines/jungle/limits.js';
import type { Options } from '../../../../machines/jungle/options.js';
import { withValue } from '../../../../machines/lab/sweep.js';
import { button } from '../../../theme/button.js';
import { faultOf } from '../../attempt.js';
import { complaint, titled } from '../../controls.js';
import type { Draft } from '../../draft.js';
import { canvas, palette, STROKE, type Brush, type PaintCell } from '../../edit/paint.js';
import { textForm } from '../../edit/text-form.js';
import type { Editor } from '../../lab-kit.js';
import { jaguars, lettersOf, mateOf, sketch, squareArt } from './card-art.js';
import { readCardText, readDeckText } from './card-text.js';

const NAMES: Readonly<Record<string, string>> = {
  '.': 'Ground',
  T: 'Tree',
  B: 'Banana',
  N: 'Nut',
  L: 'Log',
  R: 'Rock',
  W: 'Twig',
  S: 'Boa',
  J: 'Jaguar',
  H: 'Howler',
  Q: 'Squirrel',
  C: 'Capuchin',
  D: 'Beetle',
  M: 'Spider',
  X: 'Ruin',
};

const namesOf = (options: Options): Readonly<Record<string, string>> => ({
  ...NAMES,
  ...Object.fromEntries(larderOf(options).meals.map(({ letter, name }) => [letter, NAMES[letter] ?? titled(name)])),
});

/** A jaguar is painted whole, so it has a brush for each way that it can lie. */
const brushesOf = (options: Options): Brush[] =>
  Object.entries(namesOf(options)).flatMap(([id, name]) => {
    const swatch = squareArt(options, id);
    if (id !== 'J') return { id, name: `${name} (${id})`, swatch };
    return ['across', 'down'].map((way) => ({ id: `J ${way}`, name: `Jaguar ${way}`, swatch }));
  });

const BARE = rowsOf('.'.repeat(SIDE * SIDE)).join('/');

function painted(card: string, square: number, brush: string): string {
  const before = lettersOf(card);
  const letters = [...before];
  const [place, step] = brush === 'J down' ? [rowOf(square), SIDE] : [columnOf(square), 1];
  const squares = brush[0] === 'J' ? [square, place < SIDE - 1 ? square + step : square - step] : [square];
  for (const own of squares) letters[mateOf(before, own) ?? own] = '.';
  for (const own of squares) letters[own] = brush[0]!;
  return rowsOf(letters.join('')).join('/');
}

function census(options: Options, deck: readonly string[]): string {
  const all = deck.join('');
  const counts = Object.entries(namesOf(options))
    .slice(1)
    .map(([letter, name]) => `${name.toLowerCase()} ${(all.split(letter).length - 1) / (letter === 'J' ? 2 : 1)}`);
  return `In the deck: ${counts.join(', ')}. Ruins and spider monkeys count only when they are switched on, under Numbers.`;
}

/** Paints the starter and each card of the deck. */
export function cardEditor(): Editor {
  let brush = 'B';
  /** 0 is the starter. */
  let number = 1;

  function render(draft: Draft, refresh: () => void): unknown {
    const deck = draft.value<readonly string[]>('deck');
    const options = draft.drawable as Options;
    const cards = [draft.value<string>('starter'), ...deck];
    number = Math.min(number, deck.length);
    const card = cards[number]!;
    const letters = lettersOf(card);
    const titleOf = (at: number): string => (at ? `Card ${at}` : 'Starter');
    const faultIn = (at: number): string | undefined =>
      draft.fault && (at ? faultOf(() => readCard(cards[at]!, larderOf(options).letters)) : draft.faultAt('starter'));
    const withCard = (text: string): object =>
      number
        ? withValue(draft.options, 'deck', deck.with(number - 1, text))
        : withValue(draft.options, 'starter', text);
    const choose = (at: number): void => {
      number = at;
      refresh();
    };
    const add = (text: string): void => {
      draft.set('deck', [...deck, text]);
      choose(deck.length + 1);
    };
    const cell = (square: number): PaintCell => ({
      name: nameOf(square),
      holds: namesOf(options)[letters[square]!] ?? 'unknown letter',
      x: 32 * columnOf(square),
      y: 32 * rowOf(square),
      art: squareArt(options, letters[square]!),
      paint: () => draft.replace(withCard(painted(card, square, brush)), STROKE),
    });
    const rows = rowsOf(letters).map((_, row) => SQUARES.slice(row * SIDE, (row + 1) * SIDE).map(cell));
    const fault = faultIn(number);
    const hasRoom = deck.length < MOST_CARDS;

    return html`<div class="card split square">
        <div class="stack">
          <b>${titleOf(number)}</b>
          ${canvas(draft, { label: titleOf(number), width: 192, height: 192, outline: 'M1 1h30v30H1z', least: 192, rows, over: jaguars(letters), fault })}
          ${complaint(fault)}
        </div>
        <div class="stack">
          ${palette(brushesOf(options), brush, (id) => {
            brush = id;
            refresh();
          })}
          ${textForm(draft, {
            id: `Cards ${number}`,
            label: `${titleOf(number)} as text`,
            hint: 'Six rows of six letters, or six by six cells from a spreadsheet. An empty cell is ground.',
            text: card.replaceAll('/', '\n'),
            rows: 6,
            read: (text) => withCard(readCardText(text)),
          })}
        </div>
      </div>
      <div class="card">
        <div class="spread">
          <b>The deck</b>
          <div class="row">
            ${button('Add a card', hasRoom ? () => add(BARE) : undefined)}
            ${button('Duplicate', hasRoom ? () => add(card) : undefined)}
            ${button('Remove', number && deck.length > 1 ? () => draft.set('deck', deck.toSpliced(number - 1, 1)) : undefined)}
          </div>
        </div>
        <div class="deck" role="group" aria-label="Card to paint">
          ${cards.map((text, at) =>
            button(
              html`<svg viewBox="0 0 192 192" aria-hidden="true">
                  ${guard([text, larderOf(options).letters], () => sketch(options, lettersOf(text)))}</svg
                >${at || 'Starter'}`,
              () => choose(at),
              {
                pressed: at === number,
                label: `${titleOf(at)}${faultIn(at) ? ', invalid' : ''}`,
                class: faultIn(at) ? 'faulty' : '',
              },
            ),
          )}
        </div>
        <p class="muted">${census(options, deck)}</p>
        ${textForm(draft, {
          id: 'Cards of the deck',
          label: 'The deck as text',
          hint: 'A card to a line with / between its rows, or cards one under another, as text or as cells.',
          text: deck.join('\n'),
          rows: 5,
          read: (text) => withValue(draft.options, 'deck', readDeckText(text)),
        })}
      </div>`;
  }

  return {
    title: 'Cards',
    owns: ['deck', 'starter'],
    render,
    seek(fault) {
      number = fault.includes('"starter"') ? 0 : Number(/"deck", card (\d+)/.exec(fault)?.[1] ?? number);
    },
  };
}
