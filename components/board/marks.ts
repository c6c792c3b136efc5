/** Arrows and rings that a page puts on a board, written as `c4>e4, f5`. */
import { svg } from 'lit';
import { GameError } from '../../machines/core/errors.js';
import { shown, tidy } from '../../machines/core/text.js';

/** An arrow, or with no `to` a ring. */
export interface Mark {
  readonly from: string;
  readonly to?: string;
}

export type Point = readonly [x: number, y: number];

const MOST_MARKS = 200;
const COLOUR = '#c2185b';

/** Throws a `GameError` at a mark that is badly written, or that names a place which the board lacks. */
export function readMarks(given: unknown, hasPlace: (name: string) => boolean): Mark[] {
  const words = tidy(String(given ?? ''))
    .toLowerCase()
    .replace(/\s*(-*>|→)\s*/g, '>')
    .split(/[\s,;]+/, MOST_MARKS + 2)
    .filter(Boolean);
  if (words.length > MOST_MARKS) throw new GameError(`A board takes at most ${MOST_MARKS} marks.`);
  return words.map((word) => {
    const [from = '', to, ...more] = word.split('>');
    if (more.length) throw new GameError(`The mark ${shown(word)} has several arrows: write each by itself.`);
    const stranger = [from, to ?? from].find((name) => !hasPlace(name));
    if (stranger !== undefined) throw new GameError(`The mark ${shown(word)} names no place on this board.`);
    return to === undefined || to === from ? { from } : { from, to };
  });
}

export const writeMarks = (marks: readonly Mark[]): string =>
  marks.map(({ from, to }) => (to ? `${from}>${to}` : from)).join(', ');

/** With this mark added, or taken away if it is there. */
export function toggled(marks: readonly Mark[], mark: Mark): Mark[] {
  const others = marks.filter(({ from, to }) => from !== mark.from || to !== mark.to);
  return others.length < marks.length ? others : [...marks, mark];
}

/** `unit` is about the width of a square, in the drawing's own measure. */
export function drawMarks(marks: readonly Mark[], at: (name: string) => Point, unit: number): unknown {
  return marks.map(({ from, to }) => {
    const [x, y] = at(from);
    const place = `translate(${x} ${y}) scale(${unit / 100})`;
    if (!to) {
      return svg`<g class="mark" transform=${place} fill="none" pointer-events="none">
        <circle r="43" stroke="#fff" stroke-width="14"/><circle r="43" stroke=${COLOUR} stroke-width="8"/></g>`;
    }
    const [endX, endY] = at(to);
    const length = (100 * Math.hypot(endX - x, endY - y)) / unit;
    const angle = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
    return svg`<path class="mark" transform="${place} rotate(${angle})" d="M24-8H${length - 44}v-14l34 22-34 22V8H24z"
      fill=${COLOUR} stroke="#fff" stroke-width="3" stroke-linejoin="round" pointer-events="none"/>`;
  });
}
