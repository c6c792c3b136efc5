/** Counters and ground, drawn about the origin for a hex 100 across. Colours are attributes, so that they print and save. */
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Terrain } from '../../../machines/battle/map.js';
import type { Hand } from '../../../machines/battle/notation.js';
import type { Options } from '../../../machines/battle/options.js';
import type { Side, SquadType } from '../../../machines/battle/squads.js';
import * as emoji from '../../theme/emoji.generated.js';
import { placed } from '../../theme/icons.js';

export const INK = '#2b2114';
export const CREAM = '#fffaf0';
export const COLOURS = ['#1f4f96', '#a52a1c'] as const;

export const HEXAGON = 'M0-57.7 50-28.900v57.800L0 57.7-50 28.900v-57.800z';

/** West's counters are square and East's round. */
const SHAPES = [
  'M-30-39h60q9 0 9 9v60q0 9-9 9h-60q-9 0-9-9v-60q0-9 9-9z',
  'M0-43a43 43 0 0 0 0 86 43 43 0 0 0 0-86z',
] as const;

/** The light upper part of each shape. */
const FACES = ['M-29-35h58q6 0 6 6V2h-70v-31q0-6 6-6z', 'M-39 2a39 39 0 1 1 78 0z'] as const;

const EMBLEMS: Readonly<Record<SquadType, () => SVGTemplateResult>> = {
  militia: emoji.dagger,
  knight: emoji.shield,
  storm: emoji.highVoltage,
  mage: emoji.magicWand,
  general: emoji.crown,
  awakened: emoji.gorilla,
};

export const HAND_ART: Readonly<Record<Hand, () => SVGTemplateResult>> = {
  rock: emoji.raisedFist,
  paper: emoji.raisedHand,
  scissors: emoji.victoryHand,
};

export const GROUND_COLOURS: Readonly<Record<Terrain, string>> = {
  '.': '#c5d68f',
  '^': '#dcb478',
  B: '#ffe484',
  W: '#b9d2e3',
  w: '#5d8fd6',
  E: '#f0c7ae',
  e: '#dc7159',
};

export const shape = (side: Side, fill: string = COLOURS[side], stroke = CREAM): SVGTemplateResult =>
  svg`<path d=${SHAPES[side]} fill=${fill} stroke=${stroke} stroke-width="3"/>`;

/** An outline keeps pale art clear of a pale ground. */
const inked = (art: () => SVGTemplateResult): SVGTemplateResult =>
  svg`<g stroke=${INK} stroke-width="2.4" stroke-linejoin="round">${art()}</g>${art()}`;

/** A word or number with a rim, which reads on any ground. */
export const lettering = (text: unknown, y: number, size: number, fill = INK, rim = CREAM): SVGTemplateResult =>
  svg`<text y=${y} font-size=${size} font-weight="700" text-anchor="middle" fill=${fill} stroke=${rim} stroke-width="7" stroke-linejoin="round" paint-order="stroke">${text}</text>`;

/** Kingdom by shape and colour, type by emblem, attack and defence in figures, and a bar with a notch for each man. */
export function counter({ squads }: Options, squad: { side: Side; type: SquadType; men?: number }): SVGTemplateResult {
  const { side, type } = squad;
  const { attack, defence, men: full } = squads[type];
  const { men = full } = squad;
  const figures = `${attack}·${defence}`;
  const share = 44 / full;
  return svg`${shape(side)}<path d=${FACES[side]} fill=${type === 'awakened' ? '#ffd95a' : CREAM}/>
    ${placed(inked(EMBLEMS[type]), 0, -16, 38)}
    <text y="26" font-size=${figures.length > 3 ? 21 : 28} font-weight="700" text-anchor="middle" fill="#fff">${figures}</text>
    <g stroke-width="5.5" stroke-dasharray=${full > 1 && full < 13 ? `${share - 1.5} 1.5` : 'none'}>
      <path d="M-21 32h44" stroke=${INK}/><path d="M-21 32h${share * men}" stroke="#ffe484"/>
    </g>`;
}

const HILLS = (): SVGTemplateResult =>
  svg`<path d="M-38 24-12-26 4 2l10-16 24 38z" fill="#8a5f33"/><path d="M-38 24-12-26-8 24zM14-14 4 2l13 22z" fill="#b3834a"/><path d="m-12-26-9 17 8-3 9 0z" fill=${CREAM}/>`;

/** What is drawn on a kind of ground, if anything. */
export function landmark(terrain: Terrain): SVGTemplateResult | undefined {
  const side = terrain.toLowerCase() === 'w' ? 0 : 1;
  switch (terrain) {
    case '^':
      return HILLS();
    case 'B':
      return svg`<circle r="41" fill="#7a4a14" stroke="#fff3b8" stroke-width="8" stroke-dasharray="5 5.73"/>${placed(emoji.banana(), 0, 0, 58)}`;
    case 'w':
    case 'e':
      return svg`${placed(inked(emoji.moai), -4, -2, 70)}<g transform="translate(26 20) scale(.3)">${shape(side)}</g>`;
    case 'W':
    case 'E':
      return svg`<g transform="scale(.4)" opacity=".6">${shape(side, 'none', COLOURS[side])}</g>`;
    case '.':
      return undefined;
  }
}

/** Three blades of grass, as relative steps of a path. */
export const TUFT = 'l-5-9m11 9v-13m6 13 6-9';

export const tile = (terrain: Terrain): SVGTemplateResult =>
  svg`<path d=${HEXAGON} fill=${GROUND_COLOURS[terrain]}/>${landmark(terrain)}`;

/** Any of the above, as an image beside text. */
export const token = (art: unknown): TemplateResult =>
  html`<svg class="token" viewBox="-50 -50 100 100" aria-hidden="true">${art}</svg>`;
