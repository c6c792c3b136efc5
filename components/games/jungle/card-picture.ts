/** The jungle card, with the pieces and the monkeys on it. A square is 100 units wide. */
import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { isPredator, nameOf, NEIGHBOURS, SIDE, squareOf, SQUARES } from '../../../machines/jungle/card.js';
import { ALLY_AT } from '../../../machines/jungle/hand.js';
import { drawMarks } from '../../board/marks.js';
import type { Drawn } from '../../board/scene.js';
import { forest } from '../../theme/canopy.js';
import { die, placed } from '../../theme/icons.js';
import { pictureOf } from '../../theme/own-art.js';
import { animated, GOLD, INK, label, limb, line, passing, RED, tag, widthOf } from '../../theme/pen.js';
import { artOf, jaguar, token } from './art.js';
import { ground, point, xOf, yOf } from './ground.js';
import { headOf } from './heads.js';
import { tap, type Outlook } from './outlook.js';
import { piecesAt } from './pieces.js';
import { notes, reach } from './ways.js';
import { describeSquare, flash } from './speech.js';
import { WORDS } from './words.js';

const SIX = SQUARES.slice(0, SIDE);
/** With its frame. */
export const CARD = 640;

const guestsOf = ({ view }: Outlook, square: number): number[] =>
  [...view.monkeys.keys()].filter((seat) => view.monkeys[seat]!.square === nameOf(square));

/** A piece makes room for any monkey on its square. The two squares of a jaguar are drawn as one, from the first. */
function piece(outlook: Outlook, square: number): Drawn {
  const { card } = outlook;
  const letter = card[square]!;
  const kind = piecesAt(outlook.view.options)[letter];
  if (!kind) return nothing;
  if (kind === 'jaguar' && !pictureOf(outlook.view.options, kind)) {
    const end = NEIGHBOURS[square]!.find((next) => next > square && card[next] === 'J');
    return end && svg`<g transform="translate(${point(square)})">${jaguar(end === square + 1)}</g>`;
  }
  const guests = guestsOf(outlook, square).length;
  const [x, y, scale] = [xOf(square) + (guests === 1 ? 22 : 0), yOf(square) - (guests ? 24 : 3), guests ? 0.62 : 1];
  return svg`<g class="thing" transform="translate(${x} ${y}) scale(${scale})">
    ${isPredator(letter) ? nothing : [line('M0 4h0', '#0003', 74), line('M0 0h0', ALLY_AT[letter] ? '#cdeaff' : kind === 'banana' ? '#7a4a14' : '#fff6d8', 72)]}
    ${placed(artOf(outlook.view.options, kind), 0, 0, isPredator(letter) ? 84 : 56)}</g>`;
}

/** Alone, a monkey fills its square. With a piece it keeps to the lower part, and monkeys with no piece take corners. */
function standOf(outlook: Outlook, seat: number): [x: number, y: number, size: number] | undefined {
  const name = outlook.view.monkeys[seat]!.square;
  if (!name) return undefined;
  const square = squareOf(name);
  const guests = guestsOf(outlook, square);
  const [x, y, place, { length }] = [xOf(square), yOf(square), guests.indexOf(seat), guests];
  if (piecesAt(outlook.view.options)[outlook.card[square]!])
    return length === 1
      ? [x - 18, y + 18, 62]
      : [x + (place + 0.5 - length / 2) * (100 / length), y + 25, 100 / length];
  if (length === 1) return [x, y, 84];
  return [x + ([-24, 24, 24, -24][place] ?? 0), y + (place % 2 ? 24 : -24), length === 2 ? 60 : 50];
}

export const pieces = (outlook: Outlook): Drawn => SQUARES.map((square) => piece(outlook, square));

export function monkeys(outlook: Outlook): Drawn {
  const { view, scene } = outlook;
  return view.monkeys.map((_, seat) => {
    const stand = standOf(outlook, seat);
    if (!stand) return nothing;
    const [x, y, size] = stand;
    return svg`<g class="token" transform="translate(${x} ${y}) scale(${size / 84})">
      ${line('M0 6h0', '#0004', 84)}${seat === view.mover ? limb('M0 0h0', GOLD, 93, 3) : nothing}
      ${placed(token(seat, headOf(scene.levels[seat])), 0, 0, 84)}</g>`;
  });
}

/** What the last entry did, rising from the monkey that it happened to. Several rise one above another. */
function flashes({ scene, view }: Outlook): Drawn {
  const rows = new Set<number>();
  return scene.last?.effects.map((effect) => {
    if (effect.type === 'rolled' && effect.for !== 'order')
      return animated('rolling', placed(die(effect.die), 300, 300, 120));
    const [seat = -1, text] = flash(effect, view.options) ?? [];
    if (!text) return nothing;
    const square = squareOf(view.monkeys[seat]?.square ?? '');
    const half = widthOf(text, 28) / 2 + 10;
    let y = Math.max(50, yOf(square) - 50);
    while (rows.has(y)) y = (y + 550) % 600;
    rows.add(y);
    const band = effect.type === 'bitten' || 'rival' in effect ? RED : INK;
    return passing('rise', tag(text, Math.max(half, Math.min(600 - half, xOf(square))), y, 28, band));
  });
}

function cell(outlook: Outlook, square: number): Drawn {
  const { view, plan, picks, holder, scene } = outlook;
  const home = picks.length ? picks.findIndex(Boolean) : squareOf(view.monkeys[holder]!.square ?? '');
  const pointAt = (pointed?: number): void => {
    plan.pointed = pointed;
    if (outlook.walks.length) scene.refresh();
  };
  // A finger's tap also enters and focuses, but shows its route by choosing the square.
  const enter = ({ pointerType }: PointerEvent): void => pointAt(pointerType === 'touch' ? undefined : square);
  const focus = ({ target }: FocusEvent): unknown => (target as Element).matches(':focus-visible') && pointAt(square);
  const leave = (): unknown => plan.pointed === square && pointAt();
  return svg`<rect role="gridcell" data-place=${nameOf(square)} x=${xOf(square) - 47} y=${yOf(square) - 47} width="94" height="94" rx="8" fill="none"
    aria-label=${describeSquare(outlook, square)} aria-selected=${square === plan.target} ?data-home=${square === home}
    @click=${() => tap(outlook, square)} @pointerenter=${enter} @pointerleave=${leave} @focus=${focus} @blur=${leave}/>`;
}

export const cardFrame = (): Drawn => [
  svg`<rect x="-26" y="-26" width=${CARD} height=${CARD} rx="20" fill="#0d2816"/>`,
  SIX.map((index) => [
    label(nameOf(index)[0], xOf(index), -14, 17, '#cfe6ad'),
    label(index + 1, -13, xOf(index), 17, '#cfe6ad'),
  ]),
];

export const cardMarks = ({ marks }: Outlook['scene']): Drawn =>
  drawMarks(marks, (name) => [xOf(squareOf(name)), yOf(squareOf(name))], 100);

/** `aside` is how many pixels on the left are kept for the players' mats. */
export function cardPicture(outlook: Outlook, aside: number): Drawn {
  const { scene, view, card, plan } = outlook;
  const move = scene.last?.move;
  const turned = move && 'degrees' in move && move.degrees && !scene.seats.includes(view.drawer!);
  const motion = plan.degrees !== undefined || turned ? 'turning' : move?.type === 'card' ? 'dealt' : '';
  const face = animated(motion, [
    guard([card, view.options.foods], () => ground(card, view.options)),
    reach(outlook),
    pieces(outlook),
  ]);
  const unit = CARD / Math.min(scene.width - aside, scene.height || CARD);
  const [width, height] = [scene.width * unit, Math.max(CARD, scene.height * unit)].map(Math.round) as [number, number];
  const [left, top] = [Math.round(294 - (width + aside * unit) / 2), 294 - height / 2];
  const stands = view.monkeys.flatMap((_, seat) => {
    const stand = standOf(outlook, seat);
    return stand ? [[...stand, stand[2]] as [number, number, number, number]] : [];
  });
  return html`<svg class="forest" viewBox="${left} ${top} ${width} ${height}" role="grid" aria-label=${WORDS.card}>
    <g aria-hidden="true">
      ${guard([left, top], () => [forest(left, top, width, height, 110), cardFrame()])}
      ${keyed(`${view.drawn.length} ${plan.degrees}`, face)}${monkeys(outlook)}${notes(outlook, stands)}
      ${cardMarks(scene)} ${keyed(scene.log.length, flashes(outlook))}
    </g>
    ${SIX.map((row) => svg`<g role="row">${SIX.map((column) => cell(outlook, row * SIDE + column))}</g>`)}
  </svg>`;
}
