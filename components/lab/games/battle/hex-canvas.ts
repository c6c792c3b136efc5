import { svg, type TemplateResult } from 'lit';
import type { Options } from '../../../../machines/battle/options.js';
import { HEXAGON, lettering, tile } from '../../../games/battle/art.js';
import { titled } from '../../controls.js';
import type { Draft } from '../../draft.js';
import { canvas, type PaintCell } from '../../edit/paint.js';

const GROUND_NAMES: Readonly<Record<string, string>> = {
  '.': 'Open',
  '^': 'High ground',
  B: 'Banana',
  W: 'West’s zone',
  E: 'East’s zone',
  w: 'West’s Trial',
  e: 'East’s Trial',
  '#': 'No hex',
};

/** By letter, the designer's own too. */
export const groundNames = ({ terrain }: Options): Readonly<Record<string, string>> => ({
  ...GROUND_NAMES,
  ...Object.fromEntries(Object.entries(terrain).map(([name, { letter }]) => [letter, titled(name)])),
});

/** A hex is 100 across, so rows are this far apart. */
export const ROW = 86.6;

/** Pixels across a hex that a finger can still hit. */
const LEAST = 24;

export function groundArt(options: Options, letter: string): unknown {
  if (letter !== '#' && letter in groundNames(options))
    return svg`<g transform="scale(.96)">${tile(options, letter)}</g>`;
  const gap = svg`<path d=${HEXAGON} transform="scale(.9)" fill="none" stroke="#8888" stroke-width="3" stroke-dasharray="8 8"/>`;
  return letter === '#' ? gap : [gap, lettering(letter, 20, 56)];
}

export const swatch = (art: unknown): unknown => svg`<g transform="translate(16 16) scale(.28)">${art}</g>`;

export interface Spot {
  readonly name: string;
  readonly letter: string;
  readonly row: number;
  readonly column: number;
}

/** The draft's map, with gaps shown wherever a hex could be added. */
export function hexCanvas(
  draft: Draft,
  label: string,
  fault: string | undefined,
  cellOf: (spot: Spot) => Pick<PaintCell, 'holds' | 'art' | 'paint'>,
): TemplateResult {
  const map = draft.value<string>('map').split('/');
  const across = Math.max(...map.map((letters, row) => letters.length + (row % 2) / 2));
  const rows = map.map((letters, row) =>
    [...letters.padEnd(Math.floor(across - (row % 2) / 2), '#')].map((letter, column) => {
      const name = `${String.fromCharCode(97 + column)}${row + 1}`;
      return {
        name,
        x: 50 + 100 * column + 50 * (row % 2),
        y: 60 + ROW * row,
        ...cellOf({ name, letter, row, column }),
      };
    }),
  );
  return canvas(draft, {
    label,
    width: 100 * across,
    height: 120 + ROW * (map.length - 1),
    outline: HEXAGON,
    least: LEAST * across,
    rows,
    fault,
  });
}
