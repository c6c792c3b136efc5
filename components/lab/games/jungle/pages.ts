import { svg } from 'lit';
import { ALLIES } from '../../../../machines/jungle/hand.js';
import { larderOf } from '../../../../machines/jungle/larder.js';
import type { Options } from '../../../../machines/jungle/options.js';
import { faceOf } from '../../../../machines/jungle/position.js';
import { artOf, token } from '../../../games/jungle/art.js';
import { line } from '../../../theme/pen.js';
import type { Piece } from '../../../games/jungle/pieces.js';
import { explain, nameOfPiece } from '../../../games/jungle/lore.js';
import { crown, pileOfPoo } from '../../../theme/emoji.generated.js';
import { placed } from '../../../theme/icons.js';
import type { Page } from '../../lab-kit.js';
import { moved, paragraph, sheets, times, track, words } from '../../print/paper.js';
import { tree, cardArt } from './card-art.js';

/** A token fits a square of a card. */
const CARD = 77;
const TOKEN = 11.5;

function jungleCard(text: string, number: number, options: Options): unknown {
  return [
    moved(cardArt(options, faceOf(text, options)), 3.5, 3, 70 / 192),
    words(number || 'Starter', CARD / 2, 75.8, 2.4, 700),
  ];
}

function handCard(piece: Piece, options: Options): unknown {
  const text = explain(piece, options).replace(/^.*?: (.)/, (_, letter: string) => letter.toUpperCase());
  return [
    words(piece === 'nut' ? 'Cracked nut' : nameOfPiece(piece, options), 22.5, 9, 5, 700),
    placed(artOf(options, piece), 22.5, 23.5, 21),
    paragraph(text, 22.5, 41, 2.9, 24),
  ];
}

const staminaCard = (seat: number, { stamina, groundCost, treeCost, predatorCost }: Options): unknown => [
  placed(token(seat), 11, 10, 12),
  words(`Player ${seat + 1}: stamina`, 20, 12, 5, 700, 'start'),
  moved(track(0, stamina, 80, 30), 5, 19),
  words(`Ground ${groundCost}, tree ${treeCost}, predator ${predatorCost} more`, 5, 54, 3.2, 400, 'start'),
];

function tokens({ players, fightRounds }: Options): unknown[] {
  const centred = (art: unknown): unknown => placed(art, TOKEN / 2, TOKEN / 2, TOKEN - 1.5);
  const poo = (worth: number): unknown => [placed(pileOfPoo(), 5, 5.2, 8), words(worth, 9.6, 10.6, 3.4, 700)];
  const ground = svg`<rect width="32" height="32" rx="3" fill="#eadfae"/>`;
  return [
    ...Array.from({ length: 2 * players }, (_, at) => centred(token(at >> 1))),
    ...times(Math.min(60, players * fightRounds), centred(crown())),
    ...times(8, centred([ground, line('M16 22l-4-7m4 7v-10m0 10 5-7', '#9fae58', 1.5)])),
    ...times(8, centred(tree())),
    ...times(70, poo(1)),
    ...times(30, poo(5)),
  ];
}

export function pages(options: Options): Page[] {
  const { starter, deck, players, ruins, spiderMonkey } = options;
  const things = [...larderOf(options).items, ...ALLIES].filter((thing) =>
    thing === 'dungarees' ? ruins : thing !== 'spider' || spiderMonkey,
  );
  return [
    ...sheets(
      'Jungle cards',
      CARD,
      CARD,
      [starter, ...deck].map((text, number) => jungleCard(text, number, options)),
    ),
    ...sheets(
      'Item and ally cards',
      45,
      58,
      things.flatMap((thing) => times(players, handCard(thing, options))),
    ),
    ...sheets(
      'Stamina cards',
      90,
      58,
      Array.from({ length: players }, (_, seat) => staminaCard(seat, options)),
    ),
    ...sheets('Monkeys, points, covers and poo', TOKEN, TOKEN, tokens(options)),
  ];
}
