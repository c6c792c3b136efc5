/** Pieces, each in a 32 by 32 box unless it says otherwise. */
import { svg, type SVGTemplateResult } from 'lit';
import { highVoltage, monkeyFace } from '../../theme/emoji.generated.js';
import { placed } from '../../theme/icons.js';

export const INK = '#33200f';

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

export const emblem = (seat: number, x: number, y: number): SVGTemplateResult =>
  svg`<path transform="translate(${x} ${y})" fill="#fff" d=${SEATS[seat % SEATS.length]![1]}/>`;

/** A barrel's outline, 100 wide and 112 high, with its top centre at the origin. */
export const CASK = 'M-38 6Q0-6 38 6 62 56 38 106 0 118-38 106-62 56-38 6z';

export const cask = (hoops: string): SVGTemplateResult =>
  svg`<g stroke=${INK} stroke-width="2" stroke-linejoin="round">
    <path d=${CASK} fill="#cf8f47"/>
    <path d="M-24 9Q-40 56-24 109M-8 11Q-13 56-8 112M8 11Q13 56 8 112M24 9Q40 56 24 109" fill="none" stroke="#8d5423"/>
    <path d="M-42 14Q0 25 42 14L45 22Q0 34-45 22zM-45 90Q0 102 45 90L42 99Q0 110-42 99z" fill=${hoops}/>
    <ellipse cy="6" rx="38" ry="7" fill="#e9b873"/>
  </g>`;

export const barrelArt = (): SVGTemplateResult => svg`<g transform="translate(16 1) scale(.27)">${cask('#6b7078')}</g>`;

/** A monkey in a bomb. */
export const gunpowderArt = (): SVGTemplateResult =>
  svg`<path d="M22 9 27 4" stroke="#2b2433" stroke-width="5"/><circle cx="14" cy="18" r="13" fill="#2b2433" stroke="#fff8"/>
  ${placed(burst(), 27, 4, 11)}${placed(monkeyFace(), 14, 18, 21)}`;

export const ergArt = (): SVGTemplateResult =>
  svg`<circle cx="16" cy="16" r="14" fill="#17506b" stroke="#a9dcec" stroke-width="1.5"/>${placed(highVoltage(), 16, 16, 22)}`;

export const burst = (): SVGTemplateResult =>
  svg`<path d="m16 0 3 9 9-5-4 9 8 3-8 4 4 8-9-4-3 8-3-8-9 4 4-8-8-4 8-3-4-9 9 5z" fill="#ffcf3f" stroke="#ee6a1f"/>`;

export const logoArt = (): SVGTemplateResult =>
  svg`${placed(monkeyFace(), 16, 9, 20)}${placed(barrelArt(), 16, 22, 21)}`;

export const GOODS_ART = { monkey: monkeyFace, ergs: ergArt, gunpowder: gunpowderArt };
