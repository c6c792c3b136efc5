/** What lies still on a card: grass, tracks and groves. A square is 100 units wide. */
import { columnOf, NEIGHBOURS, rowOf, SQUARES } from '../../../machines/jungle/card.js';
import { larderOf } from '../../../machines/jungle/larder.js';
import type { Options } from '../../../machines/jungle/options.js';
import type { Point } from '../../board/marks.js';
import { canopy } from '../../theme/canopy.js';
import { joined, line, shape, wobble, type Art } from '../../theme/pen.js';

export const xOf = (square: number): number => columnOf(square) * 100 + 50;
export const yOf = (square: number): number => rowOf(square) * 100 + 50;
export const point = (square: number): string => `${xOf(square)} ${yOf(square)}`;

export const boxes = (squares: readonly number[]): string =>
  squares.map((square) => `M${point(square)}m-50-50h100v100h-100z`).join('');

/** Winding tracks over the open ground. They are scenery, and cost what any ground does. */
function tracks(open: readonly number[]): string {
  const seen = new Set<number>();
  const bend = (square: number): string =>
    `${xOf(square) + 9 * wobble(square)} ${yOf(square) + 9 * wobble(square + 5)}`;
  function from(square: number): number[] {
    seen.add(square);
    const ways = NEIGHBOURS[square]!.toSorted((one, other) => wobble(one + square) - wobble(other + square));
    const onward = ways.map((next) => (open.includes(next) && !seen.has(next) ? from(next) : []));
    return [square, ...(onward.sort((one, other) => other.length - one.length)[0] ?? [])];
  }
  const between = (one: number, other: number): string =>
    `${(xOf(one) + xOf(other)) / 2} ${(yOf(one) + yOf(other)) / 2}`;
  return open
    .map((square) => (seen.has(square) ? [] : from(square)))
    .filter(({ length }) => length > 2)
    .map(
      (way) =>
        `M${bend(way[0]!)}${way.map((square, step) => `Q${bend(square)} ${between(square, way[step + 1] ?? square)}`).join('')}`,
    )
    .join('');
}

/** Five crowns to a tree, and two more wherever it meets another. */
function crowns(trees: readonly number[]): Point[] {
  return trees.flatMap((square) => {
    const [x, y] = [xOf(square), yOf(square)];
    const own = [0, 1, 2, 3, 4].map((turn): Point => {
      const angle = turn * 1.257 + square;
      return [x + 22 * Math.cos(angle), y + 22 * Math.sin(angle)];
    });
    const joins = NEIGHBOURS[square]!.filter((next) => trees.includes(next)).map((next): Point => {
      const [across, down] = [(xOf(next) - x) / 100, (yOf(next) - y) / 100];
      return [x + 48 * across + 19 * down, y + 48 * down + 19 * across];
    });
    const corner = columnOf(square) < 5 && [1, 6, 7].every((step) => trees.includes(square + step));
    return [...own, ...joins, ...(corner ? [[x + 50, y + 50] as const] : [])];
  });
}

export function ground(card: string, options: Options): Art {
  const trees = SQUARES.filter((square) => larderOf(options).isTree(card[square]!));
  const open = SQUARES.filter((square) => !trees.includes(square));
  const way = tracks(open);
  const strewn = (step: number, strokes: string): string =>
    open
      .filter((square) => square % step < 2)
      .map((square) => `M${xOf(square) + 34 * wobble(square * step)} ${yOf(square) + (step > 3 ? -34 : 42)}${strokes}`)
      .join('');
  return joined(
    shape('M0 0h600v600H0z', '#b5dc78'),
    shape(boxes(SQUARES.filter((square) => (rowOf(square) + columnOf(square)) % 2)), '#a8d36c'),
    line(way, '#c9df8b', 34),
    line(way, '#e0e3a4', 20),
    line(strewn(3, 'l-6-8m6 8v-12m0 12 7-8'), '#7db351', 3),
    line(strewn(7, 'h0m9 6h0'), '#fffbe6', 6),
    canopy(crowns(trees), 50),
    line([1, 2, 3, 4, 5].map((step) => `M${step}00 0v600M0 ${step}00h600`).join(''), '#f4ffd040', 2),
  );
}
