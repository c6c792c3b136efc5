/** The ground, drawn about the origin for a hex 100 across. */
import { html, svg, type TemplateResult } from 'lit';
import type { Terrain } from '../../../machines/battle/map.js';
import type { Side } from '../../../machines/battle/squads.js';
import { terrainTable, type Ground, type Land } from '../../../machines/battle/terrain.js';
import { banana } from '../../theme/emoji.generated.js';
import { placed } from '../../theme/icons.js';
import { pictureOf } from '../../theme/own-art.js';
import { CREAM, INK, joined, line, moved, rays, shape, type Art } from '../../theme/pen.js';
import { COLOURS } from './gorillas.js';

export const HEXAGON = 'M0-57.7 50-28.9v57.8L0 57.7-50 28.9v-57.8z';

const GROUND_COLOURS: Readonly<Record<string, string>> = {
  '.': '#b3d477',
  '^': '#dfbd82',
  B: '#ffd84d',
  W: '#b6d3cd',
  w: '#9dbbe6',
  E: '#e2c79c',
  e: '#f0a88f',
};

/** For a designer's ground, in turn. */
const OWN_COLOURS = ['#8fcbe8', '#7fb069', '#e8d9a0', '#c9a7d8', '#9fd8c8', '#d9a58a'];

const rowOf = (options: Land, terrain: Terrain): Ground | undefined =>
  terrainTable(options).find(({ letter }) => letter === terrain);

export function colourOf(options: Land, terrain: Terrain): string {
  if (rowOf(options, terrain)?.impassable) return '#8d8a86';
  const place = Object.values(options.terrain ?? {}).findIndex(({ letter }) => letter === terrain);
  return GROUND_COLOURS[terrain] ?? OWN_COLOURS[place % OWN_COLOURS.length]!;
}

/** A word or number with a rim, which reads on any ground. */
export const lettering = (text: unknown, y: number, size: number, fill = INK, rim = CREAM): Art =>
  svg`<text y=${y} font-size=${size} font-weight="700" text-anchor="middle" fill=${fill} stroke=${rim} stroke-width="7" stroke-linejoin="round" paint-order="stroke">${text}</text>`;

/** A plateau, whose cliff shows even under a squad. */
const hill =
  (): Art => svg`<path fill="#8d6238" d="M-48 10v18L0 55l48-27V10z"/><path fill="#ecd09a" d="M-48 10 0 36l48-26L0-20z"/>
  <path stroke="#6b4524" stroke-width="3" d="M-34 22v10m17 0v10m20-3v11m17-20v11m15-19v9"/>
  <path fill="#a87a48" d="M-40 8-14-44 2-16l12-18L40 6 0 20z"/><path fill="#c99c62" d="M-40 8-14-44-8 17zM14-34 2-16l14 31z"/><path fill="#fffaf0" d="m-14-44-9 18 8-4 10 1z"/>`;

/** A stone gate over a flame of its side's colour. */
const trial = (side: Side): Art => svg`<g stroke=${INK} stroke-width="3" stroke-linejoin="round" fill="#d8d3c8">
  <path d="M-40 32v-10h80v10zM-33 22v-46h14v46zM33 22v-46H19v46zM-41-24v-8L0-48l41 16v8z"/>
  <path fill=${COLOURS[side]} d="M0 22q-18-4-10-22l5 4Q-6-12 4-20 2-8 11 2q6 18-11 20"/></g><path fill="#ffe45c" d="M0 19q-8-3 0-15 8 12 0 15"/>`;

/** An outline keeps it clear of any ground. In a 32 by 32 box. */
export const fruit = (): Art =>
  svg`<g stroke=${INK} stroke-width="9" stroke-linejoin="round">${banana()}</g>${banana()}`;

/** On its stepped altar. */
const prize = (): Art =>
  joined(
    line('M0-6h0', '#7a3d9e', 84),
    moved(rays(42, '#fff3'), 0, -6),
    shape('M-34 40V30h9v-9h50v9h9v10z', '#f3e6c4', 3),
    placed(fruit(), 0, -11, 58),
  );

const tent = (side: Side): Art =>
  svg`<g opacity=".55"><path fill=${COLOURS[side]} d="M-22 16 0-18l22 34zM-1-16v-16l14 5-12 4v8"/><path fill="#fff" d="M-7 16 0-2l7 18z"/></g>`;

/** What is drawn on a kind of ground, if anything. */
export function landmark(options: Land, terrain: Terrain): Art | undefined {
  const picture = pictureOf(options, rowOf(options, terrain)?.name ?? '');
  if (picture) return placed(picture, 0, 0, 76);
  if (!GROUND_COLOURS[terrain]) return svg`<g opacity=".6">${lettering(terrain, 14, 42)}</g>`;
  const side = terrain.toLowerCase() === 'w' ? 0 : 1;
  if (terrain === '.') return undefined;
  if (terrain === '^') return hill();
  if (terrain === 'B') return prize();
  return terrain < 'a' ? tent(side) : trial(side);
}

/** Three blades of grass, as relative steps of a path. */
export const TUFT = 'l-5-9m11 9v-13m6 13 6-9';

export const tile = (options: Land, terrain: Terrain): Art =>
  joined(shape(HEXAGON, colourOf(options, terrain)), landmark(options, terrain));

/** Any of the above, as an image beside text. */
export const token = (art: unknown): TemplateResult =>
  html`<svg class="token" viewBox="-50 -54 100 100" aria-hidden="true">${art}</svg>`;
