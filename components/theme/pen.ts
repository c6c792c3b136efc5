/** The few strokes that our own pieces are drawn with. Colours are attributes, so that they print and save. */
import { svg, type SVGTemplateResult } from 'lit';

export type Art = SVGTemplateResult;

export const INK = '#33261a';
export const CREAM = '#fffaf0';
export const GOLD = '#ffd95e';
export const RED = '#a5281b';

export const joined = (...parts: unknown[]): Art => svg`${parts}`;

export const moved = (art: unknown, x: number, y: number, scale = 1): Art =>
  svg`<g transform="translate(${x} ${y}) scale(${scale})">${art}</g>`;

/** Art under a class of the game's styles, which moves it. */
export const animated = (name: string, art: unknown): Art => svg`<g class=${name}>${art}</g>`;

/** Art that is seen only while its class animates it. */
export const passing = (name: string, art: unknown): Art => svg`<g class=${name} opacity="0">${art}</g>`;

/** With an `edge`, it has a dark outline that wide. */
export const shape = (path: string, fill: string, edge = 0): Art =>
  svg`<path d=${path} fill=${fill} stroke=${INK} stroke-width=${edge} stroke-linejoin="round"/>`;

/** Its ends are round, so a line of no length is a dot. */
export const line = (path: string, stroke: string, width: number): Art =>
  svg`<path d=${path} fill="none" stroke=${stroke} stroke-width=${width} stroke-linecap="round" stroke-linejoin="round"/>`;

/** A line with a dark edge. */
export const limb = (path: string, colour: string, width: number, edge = 2): Art[] => [
  line(path, INK, width + edge),
  line(path, colour, width),
];

export const label = (text: unknown, x: number, y: number, size: number, fill = CREAM): Art =>
  svg`<text x=${x} y=${y + size * 0.35} font-size=${size} fill=${fill} font-weight="700" text-anchor="middle">${text}</text>`;

/** Enough for a label in the widest of the usual fonts. */
export const widthOf = (text: string, size: number): number =>
  [...text].reduce(
    (sum, letter) => sum + (/[ !-/:fijlrtI]/.test(letter) ? 0.45 : /[\d_-ln-vx-z]/.test(letter) ? 0.7 : 1),
    0,
  ) * size;

/** The size, or else the largest smaller one at which the text fits. */
export const fitted = (text: string, size: number, room: number): number => Math.min(size, room / widthOf(text, 1));

/** As much of a name as fits. */
export function clipped(name: string, size: number, room: number): string {
  if (widthOf(name, size) <= room) return name;
  const letters = [...name];
  while (letters.length > 1 && widthOf(`${letters.join('')}…`, size) > room) letters.pop();
  return `${letters.join('')}…`;
}

/** Words on a band. */
export function tag(text: string, x: number, y: number, size: number, band = INK, ink = CREAM): Art {
  const length = Math.max(0, widthOf(text, size) - size * 0.7);
  return joined(line(`M${x - length / 2} ${y}h${length}`, band, size * 1.4), label(text, x, y, size, ink));
}

/** Spokes of light from the origin. */
export const rays = (radius: number, colour: string): Art =>
  svg`<circle r=${radius / 2} fill="none" stroke=${colour} stroke-width=${radius} stroke-dasharray=${(Math.PI * radius) / 24}/>`;

/** Looks random, from -1 to 1, and is the same at every drawing. */
export const wobble = (seed: number): number => ((seed * seed * 31 + seed * 17) % 41) / 20 - 1;
