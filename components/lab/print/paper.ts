/** Pages, in millimetres. With margins of 10 they fit both A4 (210 by 297) and Letter (216 by 279). */
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { upTo } from '../../../machines/lab/measures.js';
import type { Page } from '../lab-kit.js';

export const PAGE = { width: 189, height: 256 } as const;
/** What is left inside the heading and the cut marks. */
export const ROOM = { left: 4.5, top: 16, width: 180, height: 232 } as const;

const INK = '#30251a';

export const words = (
  text: unknown,
  x: number,
  y: number,
  size: number,
  weight = 400,
  anchor = 'middle',
): SVGTemplateResult =>
  svg`<text x=${x} y=${y} font-size=${size} font-weight=${weight} text-anchor=${anchor} fill=${INK}>${text}</text>`;

/** Centred lines of at most so many letters. */
export const paragraph = (text: string, x: number, y: number, size: number, letters: number): SVGTemplateResult[] =>
  (text.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)`, 'g')) ?? []).map((line, at) =>
    words(line, x, y + at * size * 1.25, size),
  );

export const box = (x: number, y: number, width: number, height: number, fill = 'none'): SVGTemplateResult =>
  svg`<rect x=${x} y=${y} width=${width} height=${height} fill=${fill} stroke=${INK} stroke-width=".25"/>`;

export const moved = (art: unknown, x: number, y: number, scale = 1): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y}) scale(${scale})">${art}</g>`;

export const times = <Item>(count: number, item: Item): Item[] => Array<Item>(count).fill(item);

/** Numbered boxes, as large as fit in the given room. */
export function track(from: number, to: number, width: number, height: number): SVGTemplateResult[] {
  const count = to - from + 1;
  const sizeWith = (across: number): number => Math.min(15, width / across, height / Math.ceil(count / across));
  const across = upTo(count).reduce((best, other) => (sizeWith(other) >= sizeWith(best) ? other : best));
  const size = sizeWith(across);
  return upTo(count).map((_, at) =>
    moved(
      [box(0, 0, size, size), words(from + at, size / 2, size * 0.64, size * 0.42, 700)],
      (at % across) * size,
      Math.floor(at / across) * size,
    ),
  );
}

/** Marks outside a block of pieces, in line with each cut, and a faint line along it for scissors. */
function cutMarks(columns: number, rows: number, width: number, height: number): SVGTemplateResult {
  const [right, bottom] = [columns * width, rows * height];
  const xs = [0, ...upTo(columns)].map((at) => at * width);
  const ys = [0, ...upTo(rows)].map((at) => at * height);
  const marks = [
    ...xs.map((x) => `M${x} -1v-3M${x} ${bottom + 1}v3`),
    ...ys.map((y) => `M-1 ${y}h-3M${right + 1} ${y}h3`),
  ];
  const lines = [...xs.map((x) => `M${x} 0V${bottom}`), ...ys.map((y) => `M0 ${y}H${right}`)];
  return svg`<path d=${lines.join('')} stroke="#aaa" stroke-width=".1"/><path class="cuts" d=${marks.join('')} stroke="#000" stroke-width=".2"/>`;
}

/** Pieces of one size, edge to edge, on as many pages as they take. */
export function sheets(title: string, width: number, height: number, pieces: readonly unknown[]): Page[] {
  const columns = Math.min(pieces.length, Math.floor(ROOM.width / width));
  const each = columns * Math.floor(ROOM.height / height);
  const count = Math.ceil(pieces.length / each);
  return upTo(count).map((page) => {
    const own = pieces.slice((page - 1) * each, page * each);
    const laid = own.map((piece, at) => moved(piece, (at % columns) * width, Math.floor(at / columns) * height));
    const marks = cutMarks(columns, Math.ceil(own.length / columns), width, height);
    return {
      title: count > 1 ? `${title}, ${page} of ${count}` : title,
      drawing: moved([laid, marks], (PAGE.width - columns * width) / 2, ROOM.top),
    };
  });
}

export const paper = (game: string, { title, drawing }: Page): TemplateResult =>
  html`<svg viewBox="0 0 ${PAGE.width} ${PAGE.height}" aria-hidden="true">
    ${words(title, ROOM.left, 6, 4.5, 700, 'start')} ${words(game, PAGE.width - ROOM.left, 6, 3.5, 400, 'end')}
    ${drawing}
  </svg>`;
