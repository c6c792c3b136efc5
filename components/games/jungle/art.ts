/** The pieces, each in a 32 by 32 box. */
import { svg, type SVGTemplateResult } from 'lit';
import type { Piece } from './pieces.js';
import { banana, beetle, bug, chestnut, crown, leopard, monkeyFace, snake } from '../../theme/emoji.generated.js';
import { placed } from '../../theme/icons.js';

type Art = SVGTemplateResult;

export const INK = '#33261a';
export const CREAM = '#fffaf0';
export const RED = '#a5281b';
export const GOLD = '#ffd95e';
export const FOREST = '#1d4529';

/** By seat. A token carries its seat's number too, so that colour is never the only sign. */
const COLOURS = ['#1f5fc4', '#b3236b', '#a34c00', '#5a3aa8'];

export const shape = (path: string, fill: string): Art => svg`<path d=${path} fill=${fill}/>`;

export const line = (path: string, stroke: string, width: number): Art =>
  svg`<path d=${path} fill="none" stroke=${stroke} stroke-width=${width} stroke-linecap="round" stroke-linejoin="round"/>`;

/** A line with a dark edge. */
export const limb = (path: string, colour: string, width: number, edge = 2): Art[] => [
  line(path, INK, width + edge),
  line(path, colour, width),
];

export const label = (text: unknown, x: number, y: number, size: number, fill = CREAM): Art =>
  svg`<text x=${x} y=${y + size * 0.35} font-size=${size} fill=${fill} font-weight="700" text-anchor="middle">${text}</text>`;

const joined = (...parts: unknown[]): Art => svg`${parts}`;

/** The four monkey allies share one face, and differ in coat and in what is drawn over it. */
const ally = (coat: string, face: string, mark: unknown): Art =>
  joined(
    limb('M5 16h22', coat, 8, 1),
    limb('M16 16h0', coat, 24, 1),
    line('M12 14h8M16 20h0', face, 11),
    line('M12 14h0M20 14h0', INK, 3),
    mark,
  );

const smile = (): Art => line('M13 21q3 3 6 0', INK, 1.4);

export const ART: Readonly<Record<Piece, () => Art>> = {
  banana,
  bug,
  beetle,
  boa: snake,
  jaguar: leopard,
  'whole-nut': chestnut,
  nut: () => joined(chestnut(), line('m16 7-3 7 6 4-4 9', CREAM, 2.5)),
  rock: () =>
    joined(shape('m2 22 4-12 11-5 10 6 3 12-7 5H8z', '#6c6875'), shape('m6 10 11-5 10 6-8 7-11-1z', '#aaa6b3')),
  twig: () =>
    joined(limb('M5 28 25 5M12 20l-1-9M17 15l10 3', '#b4793f', 3), shape('M11 12Q2 9 6 1q8 3 5 11', '#3e8e41')),
  log: () =>
    joined(
      line('M8 22h16', '#7d4533', 14),
      limb('M24 22h0', '#e9bb86', 11),
      line('M24 22h0', INK, 4),
      placed(bug(), 13, 9, 19),
    ),
  chest: () =>
    joined(
      shape('M3 27V12q0-7 7-7h12q7 0 7 7v15z', '#7d4533'),
      line('M4 15h24M9 6v20M23 6v20', '#e5a823', 2),
      limb('M16 15v3', GOLD, 4),
    ),
  dungarees: () =>
    joined(
      shape('M10 8h12v7l3 2 1 13h-8l-2-8-2 8H6l1-13 3-2z', '#2f6fc0'),
      line('M11 9V2M21 9V2', '#2f6fc0', 2.5),
      line('M12 11h0M20 11h0', GOLD, 2.5),
    ),
  howler: () => ally('#3a3038', '#b9a39a', limb('M16 21v2', RED, 6)),
  squirrel: () => ally('#e5a823', CREAM, line('M15 21h2', '#4a4048', 7)),
  capuchin: () => ally('#f3e3c3', '#f2b9a0', [shape('M7 8q9-9 18 0-9 2-18 0', INK), smile()]),
  spider: () => ally('#b4532a', '#f3d2b0', [smile(), line('M23 27q9 4 7-4-4-1-3 2', '#b4532a', 2)]),
};

export const tree = (): Art =>
  joined(
    line('M16 18v11', '#6b3f22', 4),
    line('M8 18h0M24 18h0M10 9h0M22 9h0M16 7v12', '#24602f', 13),
    line('M9 16h0M22 15h0M11 9h0M20 8h0M15 7v9', '#3b8540', 9),
    line('M11 7h0M15 5h0', '#62a850', 3.5),
  );

export const token = (seat: number): Art =>
  joined(
    limb('M16 16h0', COLOURS[seat]!, 30, 1),
    line('M16 16h0', '#fffc', 24),
    placed(monkeyFace(), 16, 15.5, 24),
    line('M26 26h0', CREAM, 12),
    line('M26 26h0', COLOURS[seat]!, 10.4),
    label(seat + 1, 26, 26, 8.5),
  );

export const king = (): Art => joined(placed(monkeyFace(), 16, 20, 25), placed(crown(), 16, 7, 15));

export const hand = (open: boolean): Art => {
  const fingers = open ? 'M10 20 7 7M14 18l-1-14M18 18l1-14M22 20l3-12M9 24l-6-6' : 'M9 13v6M14 12v7M19 12v7M23 14v6';
  const palm = 'M13 22h6';
  return joined(
    limb(fingers, '#d9a066', 4, 1.2),
    limb(palm, '#d9a066', 13, 1.2),
    open ? line(fingers, '#d9a066', 4) : limb('M8 21h9', '#d9a066', 4, 1.2),
  );
};
