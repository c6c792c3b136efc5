import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';

/** Strokes in a 24 by 24 box. */
export const ICONS = {
  undo: 'M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-3',
  retry: 'M20 4v6h-6M20 10a8 8 0 1 0-1 7',
  hint: 'M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  skip: 'm4 5 9 7-9 7zm9 0 9 7-9 7z',
  log: 'M4 6h16M4 12h16M4 18h10',
  rules: 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14',
  replay: 'm7 4 13 8-13 8z',
  shelf: 'M3 20h18M6 20V6h4v14M10 20V9h3v11m2-11 3-1 3 11',
  newGame: 'M12 4v16M4 12h16',
  sound: 'M3 9v6h4l5 4V5L7 9zm13 0q3 3 0 6m3-9q5 6 0 12',
  silence: 'M3 9v6h4l5 4V5L7 9zm13 0 6 6m0-6-6 6',
  fullScreen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  close: 'm6 6 12 12M6 18 18 6',
};

export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** Art in a 32 by 32 box, as an image that sits in a line of text. */
export const glyph = (art: unknown): TemplateResult =>
  html`<svg class="glyph" viewBox="0 0 32 32" aria-hidden="true">${art}</svg>`;

/** Art in a 32 by 32 box, centred on a point of a larger drawing. */
export const placed = (art: unknown, x: number, y: number, size: number): SVGTemplateResult =>
  svg`<g transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 32})">${art}</g>`;

/** For each face, its pips' places on a three by three grid. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

/** A die in a 32 by 32 box. Inside an element of class `rolling` it tumbles in. */
export function die(face: number): SVGTemplateResult {
  const pips = [...(PIPS[face - 1] ?? '')]
    .map((at) => `M${9 + 7 * (+at % 3)} ${9 + 7 * Math.floor(+at / 3)}h0`)
    .join('');
  return svg`<g class="die" stroke="#33261a"><rect x="2" y="2" width="28" height="28" rx="6" fill="#fffaf0" stroke-width="1.5"/><path d=${pips} stroke-width="5.4" stroke-linecap="round"/></g>`;
}
