/** Each kind of chart, as the options that Observable Plot draws it from. */
import * as Plot from '@observablehq/plot';
import type { Column } from '../../../machines/lab/columns.js';
import type { Section, Spec } from '../../../machines/lab/measures.js';
import { BASELINE, keysOf, legend, MAIN, pointsOf, tickFormat, valueText, type Key, type Point } from './marks.js';

export type Chart = (width: number) => Plot.PlotOptions;

const GRID = { strokeOpacity: 0.12 };
const fairLine = { strokeDasharray: '3 3', strokeOpacity: 0.7 };
const highest = (points: readonly Point[]): number => Math.max(...points.map(({ value, high }) => high ?? value)) || 1;

/** A bar and its interval for each figure and column. A change beyond noise has a star. */
export const bars =
  ({ specs, fair }: Section, columns: readonly Column[]): Chart =>
  (width) => {
    const keys = columns.map(({ name }, at): Key => ({
      name,
      symbol: 'square',
      colour: at < columns.length - 1 ? BASELINE : MAIN,
    }));
    const rows = specs.filter((spec) => columns.some((column) => pointsOf([spec], column).length));
    const step = 1 / (columns.length + 0.6);
    const points = columns.flatMap((column, at) =>
      pointsOf(rows, column).map((point) => ({
        ...point,
        y: rows.findIndex(({ id }) => id === point.id) + (at + 0.8) * step,
        colour: keys[at]!.colour,
        star: column.changes?.some(({ id, beyondNoise }) => id === point.id && beyondNoise),
      })),
    );
    const marginLeft = 16 + 7.2 * Math.max(...rows.map(({ row = '' }) => row.length));
    const { top, marks } = legend(keys, width, marginLeft);
    const isShare = rows[0]?.unit === 'share';
    return {
      height: top + 24 + rows.length * (14 + 16 * columns.length),
      ...{ marginLeft, marginTop: top, marginRight: 62, marginBottom: 24 },
      x: { domain: [0, isShare ? 1 : highest(points)], nice: true, label: null, axis: null },
      y: { domain: [rows.length, 0], axis: null },
      color: { type: 'identity' },
      marks: [
        Plot.gridX({ ...GRID, ticks: width < 420 ? 2 : 5 }),
        Plot.axisX({ ticks: width < 420 ? 2 : 5, tickSize: 0, tickFormat: tickFormat(rows[0]?.unit) }),
        Plot.rect(points, {
          x1: 0,
          x2: 'value',
          y1: ({ y }) => y - step * 0.45,
          y2: ({ y }) => y + step * 0.45,
          fill: 'colour',
          rx: 2,
        }),
        fair === undefined ? null : Plot.ruleX([fair], fairLine),
        Plot.ruleY(points, { y: 'y', x1: 'low', x2: 'high', strokeWidth: 1.5, marker: 'tick' }),
        Plot.text(rows, { y: (_, at) => at + 0.5, text: 'row', frameAnchor: 'left', textAnchor: 'end', dx: -8 }),
        Plot.text(points, {
          y: 'y',
          text: (point) => `${valueText(point)}${point.star ? ' *' : ''}`,
          ...{ frameAnchor: 'right', textAnchor: 'start', dx: 10, fontWeight: 600 },
        }),
        ...marks,
      ],
    };
  };

/** A line with its band for each row. Steps that are not numbers are spaced evenly. */
function curves(
  points: readonly Point[],
  axis: string | undefined,
  fair: number | undefined,
  width: number,
): Plot.PlotOptions {
  const keys = keysOf([...new Set(points.map(({ row = '' }) => row))]);
  const steps = [...new Set(points.map(({ column }) => column))];
  const isScale = steps.every((step) => typeof step === 'number');
  const { top, marks } = legend(keys, width, 44);
  return {
    height: top + (keys.length > 1 ? 200 : 150),
    ...{ marginTop: top, marginLeft: 44, marginRight: 16, marginBottom: 38 },
    x: {
      ...(isScale ? { ticks: steps.length <= 8 ? steps : 6, inset: 6 } : { type: 'point', domain: steps }),
      ...{ label: axis, labelAnchor: 'center', labelArrow: 'none', tickFormat: String },
    },
    y: {
      zero: true,
      nice: true,
      ticks: 4,
      tickSize: 0,
      grid: true,
      label: null,
      tickFormat: tickFormat(points[0]?.unit),
    },
    marks: [
      fair === undefined ? null : Plot.ruleY([fair], fairLine),
      ...keys.flatMap(({ name, colour, symbol }) => {
        const own = points.filter(({ row = '' }) => row === name);
        if (isScale) own.sort((a, b) => Number(a.column) - Number(b.column));
        const dotted = own.filter((_, at) => at % Math.ceil(own.length / 15) === 0);
        return [
          Plot.areaY(own, { x: 'column', y1: 'low', y2: 'high', fill: colour, fillOpacity: 0.18 }),
          Plot.line(own, { x: 'column', y: 'value', stroke: colour, strokeWidth: 2 }),
          Plot.dot(dotted, { x: 'column', y: 'value', fill: colour, symbol, r: 3.5 }),
        ];
      }),
      ...marks,
    ],
  };
}

/** The last weeks are reached by a few games, whose wide intervals would flatten the rest. */
export const lines =
  ({ specs, axis }: Section, column: Column): Chart =>
  (width) => {
    const enough = Math.min(5, column.figures.games);
    return curves(
      pointsOf(specs, column).filter(({ games }) => games >= enough),
      axis,
      undefined,
      width,
    );
  };

/** Figures against the values of a swept option. Each column is named `option=value`. */
export const swept =
  (specs: readonly Spec[], columns: readonly Column[], fair?: number): Chart =>
  (width) => {
    const points = columns.flatMap((column) => {
      const step = column.name.split('=')[1]!;
      return pointsOf(specs, column).map((point) => ({ ...point, column: /^-?\d+$/.test(step) ? Number(step) : step }));
    });
    return curves(points, columns[0]?.name.split('=')[0], fair, width);
  };

const upright = (label: string | undefined): Plot.PlotOptions => ({
  ...{ height: 190, marginTop: 12, marginLeft: 44, marginRight: 16, marginBottom: 38 },
  x: {
    label,
    labelAnchor: 'center',
    labelArrow: 'none',
    ticks: 6,
    tickFormat: (value: number) => (value % 1 ? '' : `${value}`),
  },
});

export const uprights =
  ({ specs, axis }: Section, column: Column): Chart =>
  () => {
    const points = pointsOf(specs, column);
    const edge = (by: number) => (point: Point) => Number(point.column) + by;
    const most = Math.max(...points.map(({ value }) => value)) || 1;
    return {
      ...upright(axis),
      y: {
        domain: [0, Math.min(highest(points), 1.5 * most)],
        clamp: true,
        ticks: 4,
        tickSize: 0,
        grid: true,
        label: null,
      },
      marks: [
        Plot.rectY(points, {
          x1: edge(-0.42),
          x2: edge(0.42),
          y: 'value',
          fill: MAIN,
          title: (point) => `${point.label}: ${valueText(point)}`,
        }),
        Plot.ruleX(points, { x: 'column', y1: 'low', y2: 'high', strokeOpacity: 0.7 }),
      ],
    };
  };

export const lengths =
  (unit: string, { figures }: Column): Chart =>
  () => {
    const span = (figures.lengths.at(-1)?.length ?? 0) - (figures.lengths[0]?.length ?? 0);
    const size = Math.max(1, Math.ceil(span / 32));
    const bins = new Map<number, number>();
    for (const { length, games } of figures.lengths) {
      const start = length - (length % size);
      bins.set(start, (bins.get(start) ?? 0) + games / figures.games);
    }
    return {
      ...upright(unit),
      y: { ticks: 4, tickSize: 0, grid: true, label: null, tickFormat: tickFormat('share') },
      marks: [
        Plot.rectY([...bins], {
          x1: ([at]) => at - 0.5,
          x2: ([at]) => at + size - 0.5,
          y: ([, part]) => part,
          fill: MAIN,
          insetLeft: 0.5,
          insetRight: 0.5,
        }),
        Plot.ruleY([0]),
      ],
    };
  };
