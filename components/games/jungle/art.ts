/** The pieces, each in a 32 by 32 box. */
import { svg } from 'lit';
import type { Options } from '../../../machines/jungle/options.js';
import { banana, beetle, bug, chestnut, crown } from '../../theme/emoji.generated.js';
import { placed } from '../../theme/icons.js';
import { monkeyHead } from '../../theme/monkey.js';
import { letteredToken, pictureOf } from '../../theme/own-art.js';
import { CREAM, GOLD, INK, joined, label, limb, line, RED, shape, type Art } from '../../theme/pen.js';
import type { Piece } from './pieces.js';

/** By seat. A token carries its seat's number too, so that colour is never the only sign. */
export const COLOURS = ['#1f5fc4', '#b3236b', '#a34c00', '#5a3aa8'];

const FUR = '#f2a72e';

const jaguarHead = (): Art =>
  joined(
    limb('M7 7h0M25 7h0', FUR, 8, 1.4),
    limb('M14 17h4', FUR, 22, 1.4),
    line('M13.500 22.500h0M18.500 22.500h0M9 15l3 1M23 15l-3 1', CREAM, 6),
    line('M10.500 14.500v2M21.500 14.500v2M16 9h0M12 9h0M20 9h0M6 20h0M26 20h0', INK, 2),
    shape('M13.500 19h5L16 22z', RED, 1),
  );

/** Stretched out over two squares of 100, from the origin's to the next across or down. */
export const jaguar = (across: boolean): Art =>
  svg`<g transform=${across ? '' : 'rotate(90) scale(1 -1)'}>
      ${limb('M104 2q36-4 34-22t-18-14', FUR, 9, 5)}${limb('M26 8 8 34H-8M48 14 40 36H26M98 8l14 26H92', FUR, 14, 5)}
      ${limb('M20 0q40-10 76 4', FUR, 44, 5)}${line('M26 8 14 26M98 8l10 18', FUR, 14)}
      ${line('M36-12h3M54-15h3M73-13h3M92-8h2M44 1h3M63-1h3M82 3h3M103 6h0M93 14h0M55 11h0M72 12h0M133-9h0M136-27h0', '#5b3413', 7)}
    </g>${placed(jaguarHead(), 0, -4, 66)}`;

const BOA = 'M28 27H9a4 4 0 0 1 0-8h13a4 4 0 0 0 0-8h-4q-3-1-3-4';

const ART: Readonly<Record<string, () => Art>> = {
  banana,
  bug,
  beetle,
  boa: () =>
    joined(
      limb(BOA, '#e8552f', 5, 1.6),
      svg`<path d=${BOA} fill="none" stroke=${GOLD} stroke-width="5" stroke-dasharray="2 4"/>`,
      line('M7 7H4L2 5m2 2L2 9', RED, 1.2),
      limb('M11 6.500l3-.5', '#e8552f', 7.5, 1.6),
      line('M12 5h0', CREAM, 3.4),
      line('M11.600 5h0', INK, 1.8),
    ),
  jaguar: jaguarHead,
  'whole-nut': chestnut,
  nut: () => joined(chestnut(), line('m16 7-3 7 6 4-4 9', CREAM, 2.5)),
  rock: () =>
    joined(shape('m2 22 4-12 11-5 10 6 3 12-7 5H8z', '#77737f', 1), shape('m6 10 11-5 10 6-8 7-11-1z', '#b9b5c2')),
  twig: () =>
    joined(limb('M5 28 25 5M12 20l-1-9M17 15l10 3', '#b4793f', 3), shape('M11 12Q2 9 6 1q8 3 5 11', '#3e8e41', 1)),
  log: () =>
    joined(
      limb('M8 22h16', '#8d5234', 13),
      limb('M24 22h0', '#e9bb86', 11),
      line('M24 22h0', INK, 4),
      placed(bug(), 13, 9, 19),
    ),
  chest: () =>
    joined(
      shape('M3 27V12q0-7 7-7h12q7 0 7 7v15z', '#8d5234', 1),
      line('M4 15h24M9 6v20M23 6v20', '#e5a823', 2),
      limb('M16 15v3', GOLD, 4),
    ),
  dungarees: () =>
    joined(
      shape('M10 8h12v7l3 2 1 13h-8l-2-8-2 8H6l1-13 3-2z', '#2f6fc0'),
      line('M11 9V2M21 9V2', '#2f6fc0', 2.5),
      line('M12 11h0M20 11h0', GOLD, 2.5),
    ),
  // The four monkey allies differ in coat and in one mark.
  howler: () => joined(monkeyHead('glad', '#3a3038', '#cbb6ac'), limb('M16 23v1', RED, 5, 1.4)),
  squirrel: () => joined(monkeyHead('glad', '#e5a823', CREAM), line('M15 21.500h2', '#4a4048', 7)),
  capuchin: () => joined(monkeyHead('sly', '#f7ecd6', '#f2b9a0'), shape('M7 9.500q9-9.500 18 0-9 1-18 0', INK)),
  spider: () => joined(limb('M23 27q9 4 7-4', '#c4532a', 2, 1.4), monkeyHead('glad', '#c4532a')),
};

/** The page's picture, or else ours, or else a lettered token. A designer's food is in a shell until it is cracked. */
export function artOf(options: Pick<Options, 'foods'>, piece: Piece): Art {
  const food = piece.replace('whole-', '');
  const own = pictureOf(options, food) ?? (ART[piece] ? undefined : letteredToken(options.foods[food]?.letter ?? '?'));
  if (!own) return ART[piece]!();
  return food === piece ? own : joined(own, line('M3 25q13 11 26 0', '#8d5234', 3));
}

/** A head on its seat's colour. */
export const token = (seat: number, head: Art = monkeyHead()): Art =>
  joined(
    limb('M16 16h0', CREAM, 31, 1),
    line('M16 16h0', COLOURS[seat]!, 28.5),
    placed(head, 16, 15, 26),
    line('M26.500 26.500h0', CREAM, 11),
    line('M26.500 26.500h0', COLOURS[seat]!, 9.4),
    label(seat + 1, 26.5, 26.5, 7.5),
  );

export const king = (): Art => joined(placed(monkeyHead(), 16, 19, 27), placed(crown(), 16, 6, 15));
