/** The squads, drawn about the origin for a hex 100 across. West faces right, and East left. */
import { svg } from 'lit';
import type { Hand } from '../../../machines/battle/notation.js';
import type { Options } from '../../../machines/battle/options.js';
import type { BuiltInType, Side, SquadType } from '../../../machines/battle/squads.js';
import type { Level } from '../../../machines/core/bots.js';

import { placed } from '../../theme/icons.js';
import { pictureOf } from '../../theme/own-art.js';
import { CREAM, INK, joined, label, limb, line, moved, type Art } from '../../theme/pen.js';

export const COLOURS = ['#1f4f96', '#a52a1c'] as const;
const FUR = ['#3570cc', '#d1432d'] as const;

/** The most men that are drawn one by one, four to a row. */
const MOST_PIPS = 8;

// A map has some thirty squads, so each drawing is one template with no holes. The fur is the current colour.
const body =
  (): Art => svg`<path fill="currentColor" d="M-14-22C-36-24-43-2-41 24h17l2-12 3 14h14l5-6 5 6h14l3-14 2 12h17C43-2 36-24 14-22z"/>
  <path fill="#fff5" stroke="none" d="M-15-4H15Q16 14 0 14T-15-4"/><path fill="none" d="M-22 12q-2-10 1-16M22 12q2-10-1-16"/>`;

const head =
  (): Art => svg`<path fill="currentColor" d="M0-46Q17-40 19-26q7 0 4 8L19-16Q19 1 0 1T-19-16l-4-2q-3-8 4-8Q-17-40 0-46"/>
  <g stroke="none"><path fill="#352c3a" d="M0-28q16-7 15 6L0-12l-15-10q-1-13 15-6"/><path fill="#d9c3b4" d="M0-21q7 0 8 4 7 2 6 8Q12-1 0-1t-14-8q-1-6 6-8 1-4 8-4"/></g>
  <path stroke="#fff" stroke-width="4" d="M-7-24h0M7-24h0"/><path fill="none" stroke-width="2.6" d="m-4-16 2 1m6-1-2 1M-8-7q8-3 16 0"/>`;

/** What a type holds, what it wears on its head, and how large it is across and down. */
const KINDS: Readonly<Record<BuiltInType, readonly [weapon: () => Art, hat: (() => Art) | undefined, size: string]>> = {
  militia: [
    () => svg`<path fill="#b9793a" d="M29 22 31-28q-4-24 12-24t10 24L39 22z"/><path d="M40-38h0m6 9h0"/>`,
    undefined,
    '.8',
  ],
  knight: [
    () =>
      svg`<path fill="#eef2f6" d="M6-12 27-18 48-12q2 30-21 42Q4 18 6-12"/><path stroke="currentColor" stroke-width="6" d="M27-10v31M14 1h26"/>`,
    () => svg`<path fill="#c9d1db" d="M-21-28Q-21-50 0-50t21 22L0-32z"/>`,
    '1',
  ],
  storm: [
    () => svg`<path fill="#ffe02e" d="M30-54h22L40-22h13L24 28l7-36H19z"/>`,
    () => svg`<path fill="#fff3d6" d="M-13-37q-9-1-9-16-11 15 4 24zM13-37q9-1 9-16 11 15-4 24z"/>`,
    '.98',
  ],
  mage: [
    () => svg`<path stroke-width="6" d="M42 26v-56"/><circle cx="42" cy="-37" r="12" fill="#7df5e0"/>`,
    () => svg`<path fill="#8b4fd6" d="M-28-31q28 6 56 0L14-38-6-72l-8 34z"/>`,
    '.84 .92',
  ],
  general: [
    () => svg`<path stroke-width="5" d="M44 26v-80"/><path fill="#fff" d="M44-54H18l8 11-8 11h26z"/>`,
    () => svg`<path fill="#ffd02e" d="m-17-32-4-24 12 9L0-60l9 13 12-9-4 24z"/>`,
    '1',
  ],
  awakened: [
    () => svg`<path fill="#ffd02e" d="M-43 8h20v9h-20zM43 8H23v9h20z"/>`,
    () =>
      svg`<path fill="#fff" d="M-20-22q0-19 20-26 20 7 20 26l-6-9L0-32l-14 1z"/><path stroke="#ffd02e" d="M-7-24h0M7-24h0" stroke-width="6"/>`,
    '1.1',
  ],
};

const aura = (): Art =>
  svg`<path fill="#ffe45c" stroke="#f08a00" d="m0-62 11 15 18-9 1 19 19 2-9 16 10 18-50 22-50-22 10-18-9-16 19-2 1-19 18 9z"/>`;

const inked = (side: Side, transform: string, art: unknown): Art =>
  svg`<g color=${FUR[side]} stroke=${INK} stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round" transform=${transform}>${art}</g>`;

/** It stands on y = 26. */
export function gorilla(side: Side, type: BuiltInType): Art {
  const [weapon, hat, size] = KINDS[type];
  const parts = [type === 'awakened' ? aura() : '', body(), head(), hat?.(), weapon()];
  return inked(side, `translate(0 26) scale(${size}) scale(${side ? -1 : 1} 1) translate(0 -26)`, parts);
}

/** West's sign is square and East's round. */
export const sign = (side: Side): Art =>
  svg`<rect x="-40" y="-40" width="80" height="80" rx=${side ? 40 : 9} fill=${COLOURS[side]} stroke=${CREAM} stroke-width="3"/>`;

/** The page's picture on its side's sign; or else our gorilla; or else the first letters of its name. */
export function figure(options: object, side: Side, type: SquadType): Art {
  const picture = pictureOf(options, type);
  if (!picture && Object.hasOwn(KINDS, type)) return gorilla(side, type as BuiltInType);
  const letters = type[0]!.toUpperCase() + type[1];
  return moved([sign(side), picture ? placed(picture, 0, 0, 68) : label(letters, 0, 0, 40)], 0, -10, 0.95);
}

/** A pip for each man, dark once he is lost. West's are square and East's round. */
function ranks(side: Side, men: number, full: number): Art {
  if (full > MOST_PIPS) return joined(line('M-14 34h28', COLOURS[side], 30), label(men, 0, 34, 26));
  const columns = Math.min(4, full);
  const pips = (count: number): string =>
    Array.from(
      { length: count },
      (_, man) => `M${((man % 4) - (columns - 1) / 2) * 17} ${full > 4 ? 24 + 15 * (man >> 2) : 33}h.1`,
    ).join('');
  return svg`<g class="ranks" stroke-linecap=${side ? 'round' : 'square'}><path d=${pips(full)} stroke=${INK} stroke-width="21"/>
    <path d=${pips(full)} stroke="#7a6a58" stroke-width="6"/><path d=${pips(men)} stroke="#fff" stroke-width=${side ? 13 : 11}/></g>`;
}

export function squadArt(options: Options, squad: { side: Side; type: SquadType; men?: number }): Art {
  const full = options.squads[squad.type]?.men ?? 1;
  const { side, type, men = full } = squad;
  return joined(figure(options, side, type), ranks(side, men, full));
}

/** In a 32 by 32 box. The bots are a raw recruit's, a knight's and The Awakened's heads, and a person is the General. */
export function portrait(side: Side, level?: Level | null): Art {
  const type = level === 'hard' ? 'awakened' : level === 'normal' ? 'knight' : level ? 'militia' : 'general';
  return joined(
    limb('M16 16h0', CREAM, 30, 1),
    inked(side, 'translate(16 30) scale(.5)', [head(), KINDS[type][1]?.()]),
  );
}

const FINGERS: Readonly<Record<Hand, string>> = {
  rock: 'M17 9.5h5M17 14h6M17 18.5h6M17 23h4',
  paper: 'M17 9.5 28 8M17 14h13M17 18.5l12 1M17 23l9 2',
  scissors: 'M17 10 29 5M17 14l13 2M17 18.5h4M17 23h3',
};

/** In a 32 by 32 box, reaching in from its side. */
export function hand(side: Side, sign: Hand): Art {
  const skin = '#d9c3b4';
  const parts = [
    limb('M5 16h3', FUR[side], 13, 1.6),
    limb('M14 14v4', skin, 14, 1.6),
    limb(FINGERS[sign], skin, 3.9, 1.4),
    line('M14 14v4', skin, 13),
    limb(sign === 'paper' ? 'm12 10 4-7' : 'm12 9 6 4', skin, 4, 1.4),
  ];
  return svg`<g transform=${side ? 'matrix(-1 0 0 1 32 0)' : ''}>${parts}</g>`;
}
