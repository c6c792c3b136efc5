/** Pieces, each in a 32 by 32 box unless it says otherwise. */
import { svg } from 'lit';
import type { Level } from '../../../machines/core/bots.js';
import { highVoltage } from '../../theme/emoji.generated.js';
import { placed } from '../../theme/icons.js';
import { monkeyHead, type Mood } from '../../theme/monkey.js';
import { GOLD, INK, joined, limb, line, shape, type Art } from '../../theme/pen.js';

/** Each seat has a colour that carries white text, and a shape for those who cannot tell the colours apart. */
const SEATS = [
  ['#b3311f', 'M-5 0A5 5 0 0 0 5 0 5 5 0 0 0-5 0'],
  ['#1c5fa8', 'M-4-4H4V4H-4z'],
  ['#276b34', 'M0-5 6 5H-6z'],
  ['#7440a0', 'M0-6 6 0 0 6-6 0z'],
  ['#8f5200', 'M0-6 4 6-6-2H6L-4 6z'],
  ['#0b6b70', 'M-2-5H2V-2H5V2H2V5H-2V2H-5V-2H-2z'],
  ['#a82a6c', 'M-5-5H5L-5 5H5z'],
  ['#454b57', 'M-6 2 0-5 6 2V6L0 1-6 6z'],
] as const;

export const colourOf = (seat: number): string => SEATS[seat % SEATS.length]![0];

export const emblem = (seat: number, x: number, y: number): Art =>
  svg`<path transform="translate(${x} ${y})" fill="#fff" d=${SEATS[seat % SEATS.length]![1]}/>`;

/** A barrel's outline, 100 wide and 112 high, with its top centre at the origin. */
const CASK = 'M-38 6Q0-6 38 6 62 56 38 106 0 118-38 106-62 56-38 6z';

export const cask = (hoops: string): Art =>
  svg`<g stroke=${INK} stroke-width="2" stroke-linejoin="round">
    <path d=${CASK} fill="#cf8f47"/>
    <path d="M-24 9Q-40 56-24 109M-8 11Q-13 56-8 112M8 11Q13 56 8 112M24 9Q40 56 24 109" fill="none" stroke="#8d5423"/>
    <path d="M-41 11Q0 21 41 11L43 18Q0 28-43 18zM-42 99Q0 109 42 99L39 105Q0 116-39 105z" fill=${hoops}/>
    <ellipse cy="6" rx="38" ry="7" fill="#4a2c12"/>
  </g>`;

export const barrelArt = (): Art => svg`<g transform="translate(16 1) scale(.27)">${cask('#6b7078')}</g>`;

/** A monkey in a bomb. */
export const gunpowderArt = (): Art =>
  svg`<path d="M22 9 27 4" stroke="#2b2433" stroke-width="5"/><circle cx="14" cy="18" r="13" fill="#2b2433" stroke="#fff8"/>
  ${placed(burst(), 27, 4, 11)}${placed(monkeyHead('sly', '#d98f45'), 14, 18, 21)}`;

export const ergArt = (): Art =>
  svg`<circle cx="16" cy="16" r="14" fill="#17506b" stroke="#a9dcec" stroke-width="1.5"/>${placed(highVoltage(), 16, 16, 22)}`;

export const burst = (): Art =>
  svg`<path d="m16 0 3 9 9-5-4 9 8 3-8 4 4 8-9-4-3 8-3-8-9 4 4-8-8-4 8-3-4-9 9 5z" fill="#ffcf3f" stroke="#ee6a1f"/>`;

export const logoArt = (): Art => svg`${placed(monkeyHead(), 16, 9, 20)}${placed(barrelArt(), 16, 22, 21)}`;

/** One arm up and one down, to hook the monkeys above and below. `turned` makes them the other two. */
export const hanger = (turned = false): Art =>
  joined(
    svg`<g transform=${turned ? 'matrix(-1 0 0 1 32 0)' : ''}>${limb('M13 21Q2 20 4 6q1-4 5-3M19 22q10-1 10 8-1 4-5 3M14 27l-3 4M18 27l1 4', '#d98f45', 3, 1.6)}</g>`,
    limb('M16 22v3', '#d98f45', 9, 1.6),
    placed(monkeyHead('glad', '#d98f45'), 17, 12, 21),
  );

/** A person is a plain sailor. The easy bot wears a deckhand's cap, the normal one a bandanna, and the hard one a captain's hat. */
export function portrait(seat: number, level?: Level | null, mood?: Mood): Art {
  const hat =
    level === 'hard'
      ? [shape('M0 11Q5 9 7 4q9-7 18 0 2 5 7 7-16-3-32 0', '#2b2433', 1), line('m14 3 4 4m0-4-4 4', GOLD, 1.4)]
      : level === 'normal'
        ? [shape('M5 13Q7 4 16 4t11 9l4 4-5-1v-3q-10-4-21 0', '#e0452f', 1), line('M11 8h0m5-1h0m5 1h0', '#fff', 2)]
        : level && shape('M7 10 5 4h5q6-5 12 0h5l-2 6z', '#fff', 1);
  return joined(
    limb('M16 16h0', colourOf(seat), 30, 1.4),
    line('M16 16h0', '#fff6e0', 24),
    placed([monkeyHead(mood ?? (level === 'hard' ? 'sly' : 'glad')), hat], 16, 15, 27),
    line('M26 26h0', colourOf(seat), 12),
    svg`<g transform="translate(26 26) scale(.7)">${emblem(seat, 0, 0)}</g>`,
  );
}

export const GOODS_ART = { monkey: (): Art => monkeyHead('glad', '#d98f45'), ergs: ergArt, gunpowder: gunpowderArt };
