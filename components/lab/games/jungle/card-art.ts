/** A card of the deck, drawn from its text even while that is wrong. A square is 32 units wide. */
import { svg, type SVGTemplateResult } from 'lit';
import { columnOf, isTree, NEIGHBOURS, rowOf, SQUARES } from '../../../../machines/jungle/card.js';
import { ART, CREAM, label, limb, line, RED, tree } from '../../../games/jungle/art.js';
import { PIECE_AT } from '../../../games/jungle/pieces.js';
import { placed } from '../../../theme/icons.js';

export const lettersOf = (text: string): string => text.replaceAll('/', '');

export function squareArt(letter: string): SVGTemplateResult {
  const wooded = isTree(letter);
  const piece = PIECE_AT[letter];
  const backing = wooded && piece && line('M16 16h0', CREAM, 23);
  return svg`<rect width="32" height="32" fill=${wooded ? '#86ad55' : '#eadfae'} stroke="#a39455" stroke-width=".5"/>
    ${wooded ? tree() : ''}${backing || ''}
    ${piece ? placed(ART[piece](), 16, 16, wooded ? 20 : 25) : '.T'.includes(letter) ? '' : label(letter, 16, 16, 20, RED)}`;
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
    const [across, down] = mate === square + 1 ? [32, 0] : [0, 32];
    return svg`<g transform="translate(${cornerOf(square)})">
      ${limb(`M16 16l${across} ${down}`, '#f7dc8f', 27, 1)}${placed(ART.jaguar(), 16 + across / 2, 15 + down / 2, 29)}
    </g>`;
  });

export const cardArt = (letters: string): unknown => [
  SQUARES.map((square) => svg`<g transform="translate(${cornerOf(square)})">${squareArt(letters[square]!)}</g>`),
  jaguars(letters),
];

const SKETCH_COLOURS = { '#3b8540': 'TSBHQCM', '#ffd95e': 'BNL', '#a5281b': 'SJ', '#4a6fb5': 'HQCMDRWX' };

/** A few shapes for a whole card, since a deck shows many: trees as squares, and all else as dots. */
export const sketch = (letters: string): unknown => [
  svg`<rect width="192" height="192" fill="#eadfae"/>`,
  Object.entries(SKETCH_COLOURS).map(([colour, own], layer) => {
    const spots = SQUARES.filter((square) => own.includes(letters[square]!)).map((square) => `M${cornerOf(square)}`);
    return layer
      ? limb(spots.map((spot) => `${spot}m16 16h0`).join(''), colour, 18, 4)
      : svg`<path fill=${colour} d=${spots.map((spot) => `${spot}h32v32h-32z`).join('')}/>`;
  }),
];
