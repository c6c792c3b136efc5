import { svg } from 'lit';
import type { Options } from '../../../../machines/barrel/options.js';
import { upTo } from '../../../../machines/lab/measures.js';
import { barrelArt, colourOf, emblem, GOODS_ART } from '../../../games/barrel/art.js';
import { placed } from '../../../theme/icons.js';
import type { Page } from '../../lab-kit.js';
import { box, moved, sheets, times, track, words } from '../../print/paper.js';

const TOKEN = 12;
/** A larger barrel, or a longer game, is counted with a pencil. */
const MOST_PLACES = 60;

const marker = (seat: number): unknown => [
  svg`<circle cx="6" cy="6" r="5.2" fill=${colourOf(seat)}/>`,
  moved(emblem(seat, 0, 0), 6, 6, 0.5),
];

function mat(seat: number, { barrelCost, smashCost, capacity, monkeysPerWeek, ergsPerWeek }: Options): unknown {
  const trays = [
    ['Ergs', GOODS_ART.ergs, `+${ergsPerWeek} a week`],
    ['Loose monkeys', GOODS_ART.monkey, `${monkeysPerWeek} new each week`],
    ['Gunpowder', GOODS_ART.gunpowder, `${capacity} from an invasion`],
  ] as const;
  return [
    moved(marker(seat), 5, 3),
    words(`Player ${seat + 1}`, 20, 11, 5.5, 700, 'start'),
    words(
      `Buy: ${barrelCost} ergs. Smash: ${smashCost} ergs. Add, cull, invade, fire, claim.`,
      175,
      10.5,
      3.4,
      400,
      'end',
    ),
    trays.map(([name, art, note], at) =>
      moved(
        [
          box(0, 0, 54, 55),
          placed(art(), 7, 7, 10),
          words(name, 14, 6.4, 4, 700, 'start'),
          words(note, 14, 11, 3, 400, 'start'),
        ],
        5 + 58 * at,
        17,
      ),
    ),
  ];
}

const barrelCard = ({ capacity }: Options): unknown => [
  placed(barrelArt(), 12, 12, 16),
  words('Barrel', 22, 11, 5.5, 700, 'start'),
  words(`Full at ${capacity}`, 22, 16.5, 3.5, 400, 'start'),
  box(72, 4, 13, 13),
  words('Owner', 70, 11.5, 3, 400, 'end'),
  capacity > MOST_PLACES ? box(5, 22, 80, 32) : moved(track(1, capacity, 80, 32), 5, 22),
];

const weekCard = ({ lastWeek }: Options): unknown => [
  words('Week', 5, 11, 5.5, 700, 'start'),
  words(
    lastWeek ? `From the end of week ${lastWeek}, time is up on a roll of 1 or 2.` : 'There is no clock.',
    175,
    10.5,
    3.4,
    400,
    'end',
  ),
  moved(track(1, Math.min(MOST_PLACES, Math.max(33, lastWeek + 9)), 170, 55), 5, 17),
];

function tokens({ players }: Options): unknown[] {
  const worth = (art: () => unknown, amount: number): unknown =>
    amount > 1 ? [placed(art(), 5, 5.2, 8.5), words(amount, 10, 11, 3.6, 700)] : placed(art(), 6, 6, 10);
  const pile = (art: () => unknown, ones: number, fives: number): unknown[] => [
    ...times(players * ones, worth(art, 1)),
    ...times(players * fives, worth(art, 5)),
  ];
  return [
    ...upTo(players).flatMap((_, seat) => times(5, marker(seat))),
    words('Week', 6, 7.2, 3.2, 700),
    ...pile(GOODS_ART.monkey, 18, 2),
    ...pile(GOODS_ART.gunpowder, 10, 4),
    ...pile(GOODS_ART.ergs, 8, 6),
  ];
}

export const pages = (options: Options): Page[] => [
  ...sheets('Mats', 180, 77, [...upTo(options.players).map((_, seat) => mat(seat, options)), weekCard(options)]),
  ...sheets('Barrels', 90, 58, times(8 * Math.ceil(options.players / 4), barrelCard(options))),
  ...sheets('Markers, monkeys, gunpowder and ergs', TOKEN, TOKEN, tokens(options)),
];
