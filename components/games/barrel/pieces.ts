/** A barrel and a player's mat, each drawn with its top centre at the origin. */
import { nothing, svg, type SVGTemplateResult } from 'lit';
import { stateOf } from '../../../machines/barrel/life.js';
import { HELD } from '../../../machines/barrel/notation.js';
import { isRipe, takers } from '../../../machines/barrel/preview.js';
import type { Barrel } from '../../../machines/barrel/position.js';
import { crown, monkeyFace, pileOfPoo } from '../../theme/emoji.generated.js';
import { placed } from '../../theme/icons.js';
import { CASK, cask, colourOf, emblem, ergArt, GOODS_ART, INK } from './art.js';
import { berths } from './layout.js';
import type { BarrelOutlook } from './outlook.js';
import { statusOf, WORDS } from './words.js';

const PAPER = '#fff6e0';
const MOST_BERTHS = 39;

export const label = (text: unknown, x: number, y: number, size: number, fill = INK): SVGTemplateResult =>
  svg`<text x=${x} y=${y + size * 0.36} font-size=${size} fill=${fill} text-anchor="middle" font-weight="700">${text}</text>`;

/** A rounded box, centred on x = 0. */
export const plate = (width: number, y: number, height: number, fill: string, look = ''): SVGTemplateResult =>
  svg`<rect class=${look} x=${-width / 2} y=${y} width=${width} height=${height} rx="8" fill=${fill}/>`;

function clipped(name: string, width: number): string {
  const letters = [...name];
  const most = Math.floor(width / 7.2);
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : name;
}

function flag({ view, me, active }: BarrelOutlook, { monkeys }: Barrel): unknown {
  const able = takers(view, monkeys);
  const kind = active && able.includes(me) ? 'mine' : able.length ? 'rival' : 'ripe';
  if (kind === 'ripe' && !isRipe(view, monkeys)) return nothing;
  const fill = { mine: '#b6f09c', rival: '#ffb3a3', ripe: '#ffd95e' }[kind];
  return svg`<path d="M-38 1H38q6 0 6 6v7q0 6-6 6H6l-6 6-6-6h-32q-6 0-6-6V7q0-6 6-6" fill=${fill} stroke=${INK} stroke-width="1.5"/>
    ${label(WORDS.flags[kind], 0, 10.5, 13)}`;
}

export function barrelPiece(outlook: BarrelOutlook, barrel: Barrel, small: boolean): SVGTemplateResult {
  const { view, names } = outlook;
  const { id, owner, monkeys } = barrel;
  const { capacity } = view.options;
  const count = Math.min(capacity, MOST_BERTHS);
  const inside = berths(count).map(([x, y, size], index) => {
    const holds = ((index + 1) * capacity) / count;
    return holds <= monkeys
      ? svg`<g class="aboard">${placed(monkeyFace(), x, y + 60, size * 1.12)}</g>`
      : svg`<circle cx=${x} cy=${y + 60} r=${size / 3} fill="none" stroke-width="1.5" stroke=${isRipe(view, holds) ? '#ff9c85' : '#b08a62'} stroke-dasharray=${isRipe(view, holds) ? 3 : 0}/>`;
  });
  return svg`<g transform="translate(0 18)"><g class=${stateOf(barrel, view.options)}>
      ${cask(colourOf(owner))}
      <path d="M-33 29Q0 35 33 29 57 60 33 90 0 96-33 90-57 60-33 29z" fill=${INK}/>${inside}
      <circle cy="15" r="10" fill=${PAPER} stroke=${INK}/>${label(id, 0, 15, id > 99 ? 9 : 14)}
    </g></g>
    ${plate(104, 130, 22, colourOf(owner), 'edged')}${emblem(owner, -41, 141)}
    ${small ? nothing : label(clipped(names[owner]!, 51), -9, 141, 11, '#fff')}
    ${label(`${monkeys}/${capacity}`, small ? 5 : 33, 141, small ? 20 : capacity > 99 ? 8 : 12, '#fff')}
    ${flag(outlook, barrel)}`;
}

/** The place where the next barrel will stand. */
export const barrelForSale = ({ view }: BarrelOutlook): SVGTemplateResult =>
  svg`<g transform="translate(0 30) scale(.86)">
    <path d=${CASK} fill=${PAPER} fill-opacity=".8" stroke=${INK} stroke-width="2" stroke-dasharray="7 5"/>
    ${label('+', 0, 26, 34)}${label(WORDS.verbs.buy, 0, 53, 22)}
    ${placed(ergArt(), -15, 84, 24)}${label(view.options.barrelCost, 14, 84, 20)}
  </g>`;

function pile(art: unknown, count: number, x: number, room: number): SVGTemplateResult {
  const size = Math.min(26, room);
  const shown = Math.min(count, 6) || 1;
  const step = Math.min(9, (room - size) / shown);
  const pieces = Array.from({ length: shown }, (_, index) =>
    placed(art, x + ((shown - 1) / 2 - index) * step, 38 + index - shown / 2, size),
  );
  return svg`<g opacity=${count ? 1 : 0.3}>${pieces}</g>${label(count, x, 60, count > 99 ? 11 : 15)}`;
}

export function mat(outlook: BarrelOutlook, seat: number, room: number): SVGTemplateResult {
  const { view, names, result } = outlook;
  const width = room - 6;
  const status = statusOf(outlook, seat);
  const [paper, ink] = {
    posting: ['#ffd95e', INK],
    waiting: ['#d5ecf2', INK],
    done: [PAPER, '#6d5c47'],
    absent: [PAPER, '#6d5c47'],
  }[status];
  const piles = (['monkey', 'ergs', 'gunpowder'] as const).map((goods, index) =>
    pile(GOODS_ART[goods](), view.players[seat]![HELD[goods]], ((index - 1) * (width - 2)) / 3, (width - 6) / 3),
  );
  const won = result?.winners.includes(seat);
  return svg`${plate(width, 2, 83, PAPER, 'edged')}${plate(width, 2, 20, colourOf(seat))}
    ${emblem(seat, 10 - width / 2, 12)}${label(clipped(names[seat]!, width - 17), 7, 12, 12, '#fff')}${piles}
    ${result || view.phase === 'over' ? nothing : [plate(width - 6, 69, 14, paper!), label(WORDS.status[status], 0, 76, 11, ink)]}
    ${won ? placed(crown(), 0, -10, 34) : result?.reason === 'flying-feces' ? svg`<g class="splat">${placed(pileOfPoo(), 0, 48, 52)}</g>` : nothing}`;
}
