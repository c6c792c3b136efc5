/** A card of the deck, drawn from its text even while that is wrong. A square is 32 units wide. */
import { svg, type SVGTemplateResult } from 'lit';
import { columnOf, NEIGHBOURS, rowOf, SQUARES } from '../../../../machines/jungle/card.js';
import { larderOf } from '../../../../machines/jungle/larder.js';
import type { Options } from '../../../../machines/jungle/options.js';
import { artOf, jaguar } from '../../../games/jungle/art.js';
import { piecesAt } from '../../../games/jungle/pieces.js';
import { canopy } from '../../../theme/canopy.js';
import { placed } from '../../../theme/icons.js';
import { CREAM, label, limb, line, moved, RED, type Art } from '../../../theme/pen.js';

export const lettersOf = (text: string): string => text.replaceAll('/', '');

export const tree = (): Art =>
  moved(
    canopy(
      [
        [50, 30],
        [30, 46],
        [70, 46],
        [38, 68],
        [62, 68],
      ],
      50,
    ),
    0,
    0,
    0.32,
  );

export function squareArt(options: Options, letter: string): SVGTemplateResult {
  const wooded = larderOf(options).isTree(letter);
  const piece = piecesAt(options)[letter];
  const backing = wooded && piece && line('M16 16h0', CREAM, 23);
  return svg`<rect width="32" height="32" fill="#b5dc78" stroke="#7db351" stroke-width=".5"/>
    ${wooded ? tree() : ''}${backing || ''}
    ${piece ? placed(artOf(options, piece), 16, 16, wooded ? 20 : 25) : '.T'.includes(letter) ? '' : label(letter, 16, 16, 20, RED)}`;
}

const cornerOf = (square: number): string => `${32 * columnOf(square)} ${32 * rowOf(square)}`;

/** The other half of the jaguar on this square, if it has just one. */
export function mateOf(letters: string, square: number): number | undefined {
  const mates = letters[square] === 'J' ? NEIGHBOURS[square]!.filter((next) => letters[next] === 'J') : [];
  return mates.length === 1 ? mates[0] : undefined;
}

/** Each whole jaguar as one animal, over its two squares. */
export const jaguars = (letters: string): unknown =>
  SQUARES.map((square) => {
    const mate = mateOf(letters, square);
    if (mate === undefined || mate < square || mateOf(letters, mate) !== square) return '';
    const across = mate === square + 1;
    return svg`<g transform="translate(${cornerOf(square)})">
      <rect width=${across ? 64 : 32} height=${across ? 32 : 64} fill="#b5dc78" stroke="#7db351" stroke-width=".5"/>${moved(jaguar(across), 16, 16, 0.32)}
    </g>`;
  });

export const cardArt = (options: Options, letters: string): unknown => [
  SQUARES.map(
    (square) => svg`<g transform="translate(${cornerOf(square)})">${squareArt(options, letters[square]!)}</g>`,
  ),
  jaguars(letters),
];

function sketchColours(options: Options): Record<string, string> {
  const larder = larderOf(options);
  const trees = [...larder.letters].filter((letter) => larder.isTree(letter)).join('');
  return { '#216136': trees, '#ffd95e': Object.keys(larder.mealAt).join(''), '#a5281b': 'SJ', '#4a6fb5': 'HQCMDRWX' };
}

/** A few shapes for a whole card, since a deck shows many: trees as squares, and all else as dots. */
export const sketch = (options: Options, letters: string): unknown => [
  svg`<rect width="192" height="192" fill="#b5dc78"/>`,
  Object.entries(sketchColours(options)).map(([colour, own], layer) => {
    const spots = SQUARES.filter((square) => own.includes(letters[square]!)).map((square) => `M${cornerOf(square)}`);
    return layer
      ? limb(spots.map((spot) => `${spot}m16 16h0`).join(''), colour, 18, 4)
      : svg`<path fill=${colour} d=${spots.map((spot) => `${spot}h32v32h-32z`).join('')}/>`;
  }),
];
