/** What the lab's charts share. Colours are fixed, so that a saved chart needs no style sheet, and suit either theme. */
import * as Plot from '@observablehq/plot';
import type { Column } from '../../../machines/lab/columns.js';
import { formatValue } from '../../../machines/lab/format.js';
import type { Spec } from '../../../machines/lab/measures.js';
import type { Estimate } from '../../../machines/lab/tally.js';

export const MAIN = '#3d9457';
export const BASELINE = '#a59a86';
export const HEAT = '#e0592a';
export const SERIES = [MAIN, '#d9822b', '#4a86c9', '#c4568c', '#8d76cf', '#2aa3a3', '#b39b1e', BASELINE];
/** Lines differ by their marks too, for readers who cannot tell the colours apart. */
export const SYMBOLS = ['circle', 'square', 'triangle', 'diamond', 'cross', 'star', 'wye'] as const;

export type Point = Spec & Estimate;

export function pointsOf(specs: readonly Spec[], { figures }: Column): Point[] {
  const estimates = new Map(figures.estimates.map((estimate) => [estimate.id, estimate]));
  return specs.flatMap((spec) => (estimates.has(spec.id) ? { ...spec, ...estimates.get(spec.id)! } : []));
}

export const valueText = ({ value, unit }: Pick<Point, 'value' | 'unit'>): string => formatValue(value, unit);

export const tickFormat = (unit: Spec['unit'] | undefined): ((value: number) => string) =>
  unit === 'share' ? (value) => `${Number((100 * value).toFixed(1))}%` : (value) => `${Number(value.toFixed(3))}`;

export interface Key {
  readonly name: string;
  readonly colour: string;
  readonly symbol: Plot.SymbolName;
}

export const keysOf = (names: readonly string[]): Key[] =>
  names.map((name, at) => ({ name, colour: SERIES[at % SERIES.length]!, symbol: SYMBOLS[at % SYMBOLS.length]! }));

/** A legend inside the picture, so that it is saved with it. `top` is the margin that it needs above the frame. */
export function legend(keys: readonly Key[], width: number, left: number): { top: number; marks: Plot.Markish[] } {
  if (keys.length < 2) return { top: 12, marks: [] };
  let [x, line] = [0, 0];
  const placed = keys.map((key) => {
    const room = 30 + 7 * key.name.length;
    if (x && x + room > width) [x, line] = [0, line + 1];
    x += room;
    return { ...key, x: x - room, line };
  });
  const top = 30 + 18 * line;
  const marks = placed.flatMap(({ name, colour, symbol, x, line }) => {
    const at = { frameAnchor: 'top-left', dx: x - left + 8, dy: 9 + 18 * line - top } as const;
    return [
      Plot.dot([0], { ...at, fill: colour, symbol, r: 5 }),
      Plot.text([name], { ...at, dx: at.dx + 11, lineAnchor: 'middle' }),
    ];
  });
  return { top, marks };
}
