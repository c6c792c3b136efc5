/**
 * A barrel and a player's mat, each drawn with its top centre at the origin. Each comes in two layers, so that
 * whatever flies across the deck passes over its picture and under its numbers.
 */
import { nothing, svg } from 'lit';
import { stateOf } from '../../../machines/barrel/life.js';
import { HELD } from '../../../machines/barrel/notation.js';
import type { Barrel } from '../../../machines/barrel/position.js';
import { isRipe, takers } from '../../../machines/barrel/preview.js';
import { crown, pileOfPoo } from '../../theme/emoji.generated.js';
import { placed } from '../../theme/icons.js';
import {
  animated,
  clipped,
  GOLD,
  INK,
  label,
  line,
  moved,
  rays,
  shape,
  type Art,
  fitted,
  widthOf,
} from '../../theme/pen.js';
import { cask, colourOf, emblem, ergArt, GOODS_ART, hanger, portrait } from './art.js';
import { berths } from './layout.js';
import type { BarrelOutlook } from './outlook.js';
import { statusOf, WORDS } from './words.js';

export interface Layers {
  readonly picture: unknown;
  readonly numbers: unknown;
}

const PAPER = '#fff6e0';
const MOST_BERTHS = 39;
const MOST_FACES = 3;

const EDGES: Readonly<Record<string, readonly [colour: string, width: number]>> = {
  edged: [INK, 1.5],
  posting: [GOLD, 4],
};

/** A rounded box, centred on x = 0. */
export const plate = (width: number, y: number, height: number, fill: string, look = ''): Art =>
  svg`<rect class=${look} x=${-width / 2} y=${y} width=${width} height=${height} rx="8" fill=${fill} stroke=${EDGES[look]?.[0] ?? 'none'} stroke-width=${EDGES[look]?.[1] ?? 0}/>`;

/** The faces of those who could finish it this week, or else how safe it is. */
function flag({ view, me, active, levels }: BarrelOutlook, { monkeys }: Barrel): unknown {
  const able = takers(view, monkeys);
  const kind = active && able.includes(me) ? 'mine' : able.length ? 'rival' : isRipe(view, monkeys) ? 'ripe' : 'safe';
  if (view.phase === 'over') return nothing;
  const faces = kind === 'mine' ? [me] : able.slice(0, MOST_FACES);
  const fill = { mine: '#b6f09c', rival: '#ffb3a3', ripe: GOLD, safe: PAPER }[kind];
  const taken = faces.length && 10 + 14 * faces.length;
  const words =
    able.length > MOST_FACES && kind === 'rival'
      ? WORDS.others({ count: able.length - MOST_FACES })
      : WORDS.flags[kind];
  const half = kind === 'safe' ? Math.min(47, Math.max(20, widthOf(words, 13) / 2 - 2)) : 47;
  return [
    shape(`M${-half} 1H${half}q6 0 6 6v10q0 6-6 6H6l-6 6-6-6H${-half}q-6 0-6-6V7q0-6 6-6`, fill, 1.5),
    faces.map((seat, index) => placed(portrait(seat, levels[seat]), 14 * index - 41, 11, 26)),
    label(words, taken / 2, 12, fitted(words, faces.length > 1 ? 10 : 13, 108 - taken), INK),
  ];
}

export function barrelPiece(outlook: BarrelOutlook, barrel: Barrel, small: boolean): Layers {
  const { view, names, last } = outlook;
  const { id, owner, monkeys } = barrel;
  const { capacity } = view.options;
  const count = Math.min(capacity, MOST_BERTHS);
  const aboard = Math.floor((monkeys * count) / capacity);
  const arriving = last?.effects.some((effect) => effect.type === 'added' && effect.barrel === id);
  const inside = berths(count).map(([x, y, size, turned], index) => {
    const art =
      index < aboard
        ? svg`<g class="aboard">${hanger(turned)}</g>`
        : line('M16 17h0', isRipe(view, ((index + 1) * capacity) / count) ? '#d9603f' : '#9a6f45', 11);
    return animated(arriving && index === aboard - 1 ? 'climbs' : '', placed(art, x, y, size));
  });
  const tally = `${monkeys}/${capacity}`;
  const named = !small && capacity < 100;
  return {
    picture: [
      line('M-34 136h68', '#0003', 16),
      moved(
        animated(stateOf(barrel, view.options), [
          cask(colourOf(owner)),
          shape('M-34 22Q0 29 34 22 52 60 34 97 0 104-34 97-52 60-34 22z', '#613814', 2),
          line('M-21 26Q-32 60-21 98M0 27v72M21 26Q32 60 21 98', '#4d2b0e', 2),
          inside,
        ]),
        0,
        26,
      ),
    ],
    numbers: [
      flag(outlook, barrel),
      line('M0 40h0', INK, 19),
      line('M0 40h0', PAPER, 17),
      label(id, 0, 40, id > 99 ? 8 : 12, INK),
      plate(106, 137, 22, colourOf(owner), 'edged'),
      emblem(owner, -44, 148),
      named ? label(clipped(names[owner]!, 11, 46), -13, 148, 11) : nothing,
      label(tally, named ? 31 : 6, 148, named ? 11 : tally.length > 5 ? 13 : 18),
    ],
  };
}

/** The place where the next barrel will stand. */
export const barrelForSale = ({ view }: BarrelOutlook): Layers => ({
  picture: [line('M-26 136h52', '#0003', 14), moved(cask('#6b7078'), 0, 48, 0.8)],
  numbers: [
    plate(60, 72, 44, PAPER, 'edged'),
    label(WORDS.verbs.buy, 0, 84, fitted(WORDS.verbs.buy, 15, 58), INK),
    placed(ergArt(), -16, 104, 17),
    label(view.options.barrelCost, 9, 104, view.options.barrelCost > 99 ? 11 : 15, INK),
  ],
});

/** The winner of Flying Feces has the deck to themself. About the origin, and 200 across. */
export const champion = ({ levels }: BarrelOutlook, seat: number): unknown =>
  animated('splat', [
    rays(170, '#ffe9a066'),
    placed(portrait(seat, levels[seat]), 0, 14, 130),
    placed(crown(), 0, -62, 76),
  ]);

function pile(art: unknown, count: number, x: number, room: number): Art {
  const size = Math.min(26, room);
  const shown = Math.min(count, 6) || 1;
  const step = Math.min(9, (room - size) / shown);
  const pieces = Array.from({ length: shown }, (_, index) =>
    placed(art, x + ((shown - 1) / 2 - index) * step, 39 + (index - shown / 2) / 2, size),
  );
  return svg`<g opacity=${count ? 1 : 0.3}>${pieces}</g>`;
}

export function mat(outlook: BarrelOutlook, seat: number, room: number): Layers {
  const { view, names, levels, result } = outlook;
  const width = room - 6;
  const status = statusOf(outlook, seat);
  const won = result?.winners.includes(seat);
  const beaten = !won && result?.reason === 'flying-feces';
  const face = Math.min(32, width / 3);
  const held = (['monkey', 'ergs', 'gunpowder'] as const).map((goods, index) => ({
    goods,
    count: view.players[seat]![HELD[goods]],
    x: ((index - 1) * (width - 2)) / 3,
  }));
  const left = (face - width) / 2;
  return {
    picture: [
      plate(width, 2, 83, PAPER, status === 'posting' ? 'posting' : 'edged'),
      plate(width, 2, 20, colourOf(seat)),
      held.map(({ goods, count, x }) => pile(GOODS_ART[goods](), count, x, (width - 6) / 3)),
      placed(portrait(seat, levels[seat], beaten ? 'glum' : undefined), left, 9, face),
      won || beaten ? animated('splat', placed(won ? crown() : pileOfPoo(), left, -face * 0.4, face * 0.8)) : nothing,
    ],
    numbers: [
      label(clipped(names[seat]!, 12, width - face - 4), face / 2 - 2, 12, 12),
      held.map(({ count, x }) => label(count, x, 60, count > 99 ? 9 : 15, INK)),
      result || view.phase === 'over'
        ? nothing
        : [
            plate(width - 6, 69, 14, status === 'posting' ? GOLD : status === 'waiting' ? '#d5ecf2' : PAPER),
            label(WORDS.status[status], 0, 76, 11, status === 'posting' || status === 'waiting' ? INK : '#6d5c47'),
          ],
    ],
  };
}
