/** The jungle card, with the monkeys on it and the ways that they can go. A square is 100 units wide. */
import { html, nothing, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import {
  columnOf,
  isPredator,
  isTree,
  nameOf,
  NEIGHBOURS,
  rowOf,
  SIDE,
  squareOf,
  SQUARES,
} from '../../../machines/jungle/card.js';
import { ALLY_AT } from '../../../machines/jungle/hand.js';
import { drawMarks } from '../../board/marks.js';
import type { Drawn } from '../../board/scene.js';
import { die, placed } from '../../theme/icons.js';
import { ART, CREAM, FOREST, GOLD, INK, label, limb, line, RED, shape, token, tree } from './art.js';
import { tap, type Outlook } from './outlook.js';
import { newLetters, PIECE_AT } from './pieces.js';
import { captionOf, describeSquare, flash, WORDS } from './words.js';

const SIX = SQUARES.slice(0, SIDE);
/** Where monkeys stand, by seat, in a square that they share. */
const CORNERS = [
  [22, 22],
  [-22, 22],
  [22, -22],
  [-22, -22],
] as const;

const xOf = (square: number): number => columnOf(square) * 100 + 50;
const yOf = (square: number): number => rowOf(square) * 100 + 50;
const point = (square: number): string => `${xOf(square)} ${yOf(square)}`;

const outline = (square: number, stroke: string, width: number): Drawn =>
  line(`M${point(square)}m-45-45h90v90h-90z`, stroke, width);

/** Words on a dark band, kept within the card. */
function tag(text: string, x: number, y: number, size: number, band = INK, ink = CREAM): Drawn {
  const half = (text.length - 1) * size * 0.28;
  const middle = Math.max(half, Math.min(600 - half, x));
  return [line(`M${middle - half} ${y}h${half * 2}`, band, size * 1.35), label(text, middle, y, size, ink)];
}

function ground(card: string, square: number): Drawn {
  const [x, y] = [xOf(square), yOf(square)];
  const wooded = isTree(card[square]!);
  const fill = wooded ? '#86ad55' : (rowOf(square) + columnOf(square)) % 2 ? '#dccb8b' : '#e6d79c';
  const tuft = `M${x - 20 + ((square * 17) % 45)} ${y + ((square * 29) % 35)}l-6-9m6 9v-13m0 13 7-9`;
  return svg`<rect x=${x - 50} y=${y - 50} width="100" height="100" fill=${fill} stroke="#a39455"/>${
    wooded ? placed(tree(), x, y, 98) : (square % 5) % 2 ? line(tuft, '#9fae58', 3) : nothing
  }`;
}

/** The two squares of a jaguar are drawn as one, from the first. */
function piece(card: string, square: number): Drawn {
  const letter = card[square]!;
  const kind = PIECE_AT[letter];
  const end = letter === 'J' ? NEIGHBOURS[square]!.find((next) => next > square && card[next] === 'J') : square;
  if (!kind || end === undefined) return nothing;
  const [x, y] = [(xOf(square) + xOf(end)) / 2, (yOf(square) + yOf(end)) / 2];
  const path = `M${point(square)}L${point(end)}`;
  const base = isPredator(letter)
    ? [line(path, RED, 84), line(path, '#ffe3cf', 72)]
    : ALLY_AT[letter]
      ? svg`<rect x=${x - 35} y=${y - 41} width="70" height="82" rx="9" fill="#dff1ff" stroke=${INK} stroke-width="3"/>`
      : limb(path, kind === 'banana' ? FOREST : CREAM, 72, 6);
  const art = placed(
    ART[kind](),
    x,
    end === square + 1 ? y - 14 : y,
    end === square ? 58 : end === square + 1 ? 108 : 78,
  );
  return [base, art];
}

/** A kind of piece is captioned on the first card that shows it. */
function pieces({ card, view }: Outlook): Drawn {
  const fresh = newLetters(view);
  const drawn = SQUARES.map((square) => piece(card, square));
  const captions = fresh.map((letter) => {
    const square = card.lastIndexOf(letter);
    return tag(captionOf(PIECE_AT[letter]!, view.options), xOf(square), yOf(square) + 39, 18);
  });
  return [drawn, captions];
}

/** Under the pieces: shade on the squares that are out of reach, and the way to the tapped one. */
function trail({ walks, walk }: Outlook): Drawn {
  const far = SQUARES.filter((square) => walks.length && !walks[square]);
  return [
    shape(far.map((square) => `M${point(square)}m-50-50h100v100h-100z`).join(''), '#1d452944'),
    walk && limb(`M${walk.path.map(point).join('L')}h0`, GOLD, 11, 7),
  ];
}

function ways({ walks, picks, walk, plan, scene }: Outlook): Drawn {
  const { hint } = scene;
  const costs = SQUARES.map((square) => {
    const way = walks[square];
    if (picks[square]) return svg`<g class="beckon">${outline(square, INK, 9)}${outline(square, GOLD, 5)}</g>`;
    if (!way) return nothing;
    const bitten = way.bites.length > 0;
    const [x, y] = [xOf(square) - (bitten ? 28 : 33), yOf(square) - 33];
    return way.cost
      ? tag(`${way.cost}${bitten ? '!' : ''}`, x, y, 21, bitten ? RED : CREAM, bitten ? CREAM : INK)
      : nothing;
  });
  return [
    costs,
    walk?.bites.map(({ square, lost }) => tag(WORDS.bite(lost), xOf(squareOf(square)), yOf(squareOf(square)), 24, RED)),
    plan.target === undefined ? nothing : [outline(plan.target, INK, 10), outline(plan.target, GOLD, 5)],
    hint && 'square' in hint
      ? tag(WORDS.hint, xOf(squareOf(hint.square)), yOf(squareOf(hint.square)), 26, GOLD, INK)
      : nothing,
  ];
}

function monkeys({ view, card }: Outlook): Drawn {
  return view.monkeys.map(({ square: name }, seat) => {
    if (!name) return nothing;
    const square = squareOf(name);
    const shares = PIECE_AT[card[square]!] ?? view.monkeys.some((other, own) => own !== seat && other.square === name);
    const [dx, dy] = shares ? CORNERS[seat]! : [0, 0];
    const place = `translate(${xOf(square) + dx} ${yOf(square) + dy}) scale(${shares ? 0.7 : 1})`;
    const halo = seat === view.mover ? limb('M0 0h0', GOLD, 92, 4) : nothing;
    return svg`<g class="token" transform=${place}>${halo}${placed(token(seat), 0, 0, 84)}</g>`;
  });
}

/** What the last entry did, rising from the monkey that it happened to. */
function flashes({ scene, view }: Outlook): Drawn {
  return scene.last?.effects.map((effect) => {
    if (effect.type === 'rolled' && effect.for !== 'order')
      return svg`<g class="rolling">${placed(die(effect.die), 300, 300, 120)}</g>`;
    const [seat = -1, text] = flash(effect) ?? [];
    const square = squareOf(view.monkeys[seat]?.square ?? '');
    const band = effect.type === 'bitten' || 'rival' in effect ? RED : INK;
    return text
      ? svg`<g class="rise" opacity="0">${tag(text, xOf(square), Math.max(50, yOf(square) - 50), 32, band)}</g>`
      : nothing;
  });
}

function cell(outlook: Outlook, square: number): Drawn {
  const { view, plan, picks, holder } = outlook;
  const home = picks.length ? picks.findIndex(Boolean) : squareOf(view.monkeys[holder]!.square ?? '');
  return svg`<rect role="gridcell" x=${xOf(square) - 47} y=${yOf(square) - 47} width="94" height="94" rx="8" fill="none" aria-label=${describeSquare(outlook, square)} aria-selected=${square === plan.target} ?data-home=${square === home} @click=${() => tap(outlook, square)}/>`;
}

export function cardPicture(outlook: Outlook): Drawn {
  const { scene, view, card, plan } = outlook;
  const move = scene.last?.move;
  const turned = move && 'degrees' in move && move.degrees && !scene.seats.includes(view.drawer!);
  const motion = plan.degrees !== undefined || turned ? 'turning' : move?.type === 'card' ? 'dealt' : '';
  const face = svg`<g class=${motion}>${SQUARES.map((square) => ground(card, square))}${trail(outlook)}${pieces(outlook)}</g>`;
  return html`<svg viewBox="-26 -26 640 640" role="grid" aria-label=${WORDS.card}>
    <g aria-hidden="true">
      <rect x="-26" y="-26" width="640" height="640" rx="22" fill=${FOREST} />
      ${SIX.map((index) => [label(nameOf(index)[0], xOf(index), -14, 19), label(index + 1, -13, xOf(index), 19)])}
      ${keyed(`${view.drawn.length} ${plan.degrees}`, face)}${ways(outlook)}${monkeys(outlook)}
      ${drawMarks(scene.marks, (name) => [xOf(squareOf(name)), yOf(squareOf(name))], 100)}
      ${keyed(scene.log.length, flashes(outlook))}
    </g>
    ${SIX.map((row) => svg`<g role="row">${SIX.map((column) => cell(outlook, row * SIDE + column))}</g>`)}
  </svg>`;
}
