/** One position as a whole picture: the board, its marks, and a few lines under it. */
import { html, svg, type TemplateResult } from 'lit';
import type { GameTypes } from '../../machines/core/rulebook.js';
import { say } from '../../machines/lang/say.js';
import type { Drawn } from '../board/scene.js';
import { placed } from '../theme/icons.js';
import { clipped, CREAM, GOLD, INK, line, moved, widthOf } from '../theme/pen.js';
import { sceneAtRest, type Fact, type Sight, type Still } from './still.js';
import { aboutMark, standingOf } from './words.js';

const WIDTH = 600;
const ROW = 38;
const SIZE = 19;
const NAME = 170;
const THING = 27;

const words = (text: string, x: number, weight = 400): Drawn =>
  svg`<text x=${x} y="7" font-size=${SIZE} font-weight=${weight} fill=${INK}>${text}</text>`;

function row({ face, name, text, things = [] }: Fact, due: boolean, names: number): Drawn {
  const left = 66 + names;
  const step = Math.min(THING, Math.max(60, WIDTH - 30 - left - 0.8 * widthOf(text, SIZE)) / things.length);
  return [
    due ? line(`M26 0H${WIDTH - 26}`, GOLD, ROW - 4) : '',
    placed(face, 28, 0, 32),
    words(clipped(name, SIZE, NAME), 52, 700),
    words(text, left),
    things.map((thing, index) => placed(thing, WIDTH - 28 - index * step, 0, THING)),
  ];
}

/** `alt` stands in for the description that the game gives. */
export function poster<T extends GameTypes>(still: Still<T>, sight: Sight<T>, alt?: string): TemplateResult {
  const scene = sceneAtRest(still, sight);
  const { viewBox, art, heading, facts = [], description } = still.sketch(scene);
  const { names, toAct, result, marks } = scene;
  const standing = standingOf(names, toAct, result);
  const board = Math.round((WIDTH * viewBox[3]) / viewBox[2]);
  const height = board + (heading ? ROW * (facts.length + 1) + 10 : 0);
  const widest = Math.min(NAME, Math.max(...facts.map(({ name }) => widthOf(name, SIZE))));
  const lines = heading
    ? [
        words(clipped(`${heading}. ${standing}`, SIZE, WIDTH + 80), 14, 700),
        ...facts.map((fact, seat) => row(fact, toAct.includes(seat), widest)),
      ]
    : [];
  const text =
    alt || [`${say(still.title)}.`, description, standing, ...marks.map(aboutMark)].filter(Boolean).join(' ');
  return html`<svg
    xmlns="http://www.w3.org/2000/svg"
    width=${2 * WIDTH}
    height=${2 * height}
    viewBox="0 0 ${WIDTH} ${height}"
    font-family="system-ui, sans-serif"
    role="img"
    aria-label=${text}
  >
    <desc>${text}</desc>
    <rect width=${WIDTH} height=${height} fill=${CREAM} />
    <svg width=${WIDTH} height=${board} viewBox=${viewBox.join(' ')} aria-hidden="true">${art}</svg>
    ${lines.map((own, index) => moved(own, 0, board + 4 + ROW * (index + 0.5)))}
  </svg>`;
}
