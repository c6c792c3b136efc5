/** Charts that shade a place by its figure. */
import * as Plot from '@observablehq/plot';
import type { Column } from '../../../machines/lab/columns.js';
import { formatRange } from '../../../machines/lab/format.js';
import type { Section } from '../../../machines/lab/measures.js';
import { HEAT, pointsOf, valueText, type Point } from './marks.js';
import type { Chart } from './plots.js';

const title = (point: Point): string => `${point.label}: ${valueText(point)} (${formatRange(point)})`;

const shading = (points: readonly Point[]): Plot.ScaleOptions => ({
  domain: [0, Math.max(...points.map(({ value }) => value)) || 1],
  range: [0, 0.85],
});

export const matrix =
  ({ specs, axis }: Section, column: Column): Chart =>
  () => {
    const points = pointsOf(specs, column);
    const at = { x: 'column', y: 'row' };
    return {
      ...{ height: 44 + 36 * Math.sqrt(points.length), marginTop: 40, marginLeft: 34, marginBottom: 4 },
      x: { axis: 'top', label: axis, tickSize: 0 },
      y: { label: null, tickSize: 0 },
      opacity: shading(points),
      marks: [
        Plot.cell(points, {
          ...at,
          fill: HEAT,
          fillOpacity: 'value',
          stroke: 'currentColor',
          strokeOpacity: 0.2,
          rx: 4,
          title,
        }),
        Plot.text(points, { ...at, text: valueText, fontWeight: 600 }),
      ],
    };
  };

const ROW_HEIGHT = Math.sqrt(3) / 2;

/** Each figure's column is its hex, as `c4`, and its row the hex's letter on the map. */
export const hexMap =
  ({ specs }: Section, column: Column): Chart =>
  (width) => {
    const points = pointsOf(specs, column).map((point) => {
      const name = String(point.column);
      const row = Number(name.slice(1)) - 1;
      return { ...point, x: name.charCodeAt(0) - 97 + (row % 2) / 2, y: row * ROW_HEIGHT };
    });
    const across = Math.max(...points.map(({ x }) => x)) + 1.2;
    const down = Math.max(...points.map(({ y }) => y)) + 1.3;
    const size = Math.min(width / across, 48);
    const marked = points.filter(({ row }) => row !== '.');
    const busy = points.filter(({ value }) => value >= 0.05 && size >= 22);
    const at = { x: 'x', y: 'y' };
    return {
      ...{ width: size * across, height: size * down, margin: 0 },
      x: { domain: [-0.6, across - 0.6], axis: null },
      y: { domain: [down - 0.65, -0.65], axis: null },
      opacity: shading(points),
      marks: [
        Plot.dot(points, {
          ...at,
          symbol: 'hexagon',
          r: size * 0.48,
          fill: HEAT,
          fillOpacity: 'value',
          stroke: 'currentColor',
          strokeOpacity: 0.25,
          strokeWidth: 1,
          title,
        }),
        Plot.text(marked, {
          ...at,
          text: 'row',
          dy: -size * 0.26,
          fontSize: size * 0.3,
          fontWeight: 700,
          pointerEvents: 'none',
        }),
        Plot.text(busy, {
          ...at,
          text: ({ value }) => value.toFixed(value < 9.95 ? 1 : 0),
          dy: size * 0.08,
          fontSize: size * 0.36,
          pointerEvents: 'none',
        }),
      ],
    };
  };
