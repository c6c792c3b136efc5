/** What a card shows of the mover's choices: the reach, the route to one square, and words that never overlap. */
import { nothing } from 'lit';
import { columnOf, rowOf, squareOf, SQUARES } from '../../../machines/jungle/card.js';
import type { Drawn } from '../../board/scene.js';
import { animated, CREAM, GOLD, INK, limb, line, moved, RED, shape, tag, widthOf } from '../../theme/pen.js';
import { boxes, point, xOf, yOf } from './ground.js';
import type { Outlook } from './outlook.js';
import { newLetters, piecesAt } from './pieces.js';
import { captionOf } from './lore.js';
import { WORDS } from './words.js';

/** The edges between these squares and all others. */
function rim(squares: readonly number[]): string {
  const lacks = (square: number, step: number, edge: boolean): boolean => edge || !squares.includes(square + step);
  return squares
    .flatMap((square) =>
      [
        lacks(square, -6, !rowOf(square)) && 'm-50-50h100',
        lacks(square, 6, rowOf(square) === 5) && 'm-50 50h100',
        lacks(square, -1, !columnOf(square)) && 'm-50-50v100',
        lacks(square, 1, columnOf(square) === 5) && 'm50-50v100',
      ].flatMap((edge) => (edge ? `M${point(square)}${edge}` : [])),
    )
    .join('');
}

/** Under the pieces. */
export function reach({ walks, picks, shown }: Outlook): Drawn {
  const near = SQUARES.filter((square) => walks[square] ?? picks[square]);
  if (!near.length) return nothing;
  const way = walks[shown ?? -1];
  return [
    shape(boxes(SQUARES.filter((square) => !near.includes(square))), '#0c261540'),
    animated(picks.length ? 'reach beckon' : 'reach', limb(rim(near), picks.length ? GOLD : CREAM, 4, 3)),
    way &&
      animated('route', [
        limb(`M${way.path.map(point).join('L')}`, GOLD, 9, 5),
        limb(`M${point(shown!)}h0`, GOLD, 24, 5),
      ]),
  ];
}

interface Note {
  readonly text: string;
  readonly square: number;
  readonly size: number;
  readonly band: string;
  /** What stands in the square's corner if there is no room for the text. */
  readonly brief?: string;
}

/** Each note goes under its square's piece, or else over it. With room for neither, it gives way to the earlier ones. */
function fitted(notes: readonly Note[], taken: [x: number, y: number, width: number, height: number][]): Drawn {
  return notes.map(({ text, square, size, band, brief }) => {
    const [width, height] = [widthOf(text, size) + size * 0.7, size * 1.4];
    const x = Math.max(width / 2, Math.min(600 - width / 2, xOf(square)));
    const y = [36, -36]
      .map((down) => yOf(square) + down)
      .find((own) =>
        taken.every(
          (box) => Math.abs(box[0] - x) * 2 >= box[2] + width || Math.abs(box[1] - own) * 2 >= box[3] + height,
        ),
      );
    const put = (words: string, across: number, down: number, room: number): Drawn => {
      taken.push([across, down, room, height]);
      return tag(words, across, down, size, band, band === GOLD ? INK : CREAM);
    };
    if (y !== undefined) return put(text, x, y, width);
    return brief ? put(brief, xOf(square) - 24, yOf(square) - 32, 52) : nothing;
  });
}

/** The cost of the route, its bites, and a caption for each kind of piece on the first card that shows it. */
export function notes(
  { walks, shown, card, view, plan, scene }: Outlook,
  monkeys: Parameters<typeof fitted>[1],
): Drawn {
  const way = walks[shown ?? -1];
  const { hint } = scene;
  const all: Note[] = way?.cost
    ? [
        { text: WORDS.stamina({ count: way.cost }), brief: `−${way.cost}`, square: shown!, size: 21, band: GOLD },
        ...way.bites.map(({ square, lost }) => ({
          text: WORDS.bite({ lost }),
          square: squareOf(square),
          size: 20,
          band: RED,
        })),
      ]
    : newLetters(view).map((letter) => ({
        text: captionOf(piecesAt(view.options)[letter]!, view.options),
        square: card.lastIndexOf(letter),
        size: 17,
        band: '#33261ad9',
      }));
  const aim = hint && 'square' in hint ? squareOf(hint.square) : undefined;
  return [
    plan.target === undefined ? nothing : line(rim([plan.target]), GOLD, 6),
    fitted(all, monkeys),
    aim === undefined || aim === plan.target
      ? nothing
      : [
          line(rim([aim]), '#ff5fa2', 7),
          moved(animated('pointer', shape('M0 0-20-22h12v-18H8v18h12z', '#ff5fa2', 3)), xOf(aim), yOf(aim) - 30),
        ],
  ];
}
