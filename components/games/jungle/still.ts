import { SQUARES } from '../../../machines/jungle/card.js';
import type { Jungle } from '../../../machines/jungle/types.js';
import type { Still } from '../../draw/still.js';
import { FOREST } from '../../theme/canopy.js';
import { shape } from '../../theme/pen.js';
import { artOf, token } from './art.js';
import { CARD, cardFrame, cardMarks, monkeys, pieces } from './card-picture.js';
import { face } from './face.js';
import { fighters, stage } from './fight-picture.js';
import { ground } from './ground.js';
import { headOf } from './heads.js';
import { outlookOf } from './outlook.js';
import { piecesAt } from './pieces.js';
import { describeSquare, pooOf, stageOf, standings } from './speech.js';
import { WORDS } from './words.js';

export const still: Still<Jungle> = {
  ...face,
  sketch(scene) {
    const { view, names, levels } = scene;
    const heading = stageOf(view);
    if (view.fight) {
      const width = Math.max(720, 190 * names.length);
      const art = [shape(`M0 0h${width}v600H0z`, FOREST), stage(width, 600), fighters(scene, width)];
      return { viewBox: [0, 0, width, 600], art, heading, description: standings(view, names) };
    }
    const outlook = outlookOf(scene, {});
    const things = SQUARES.filter((square) => piecesAt(view.options)[outlook.card[square]!]);
    return {
      viewBox: [-26, -26, CARD, CARD],
      art: [
        ...[shape(`M-26-26h${CARD}v${CARD}H-26z`, FOREST), cardFrame()],
        ...[ground(outlook.card, view.options), pieces(outlook), monkeys(outlook), cardMarks(scene)],
      ],
      heading,
      facts: view.monkeys.map((monkey, seat) => ({
        face: token(seat, headOf(levels[seat])),
        name: names[seat]!,
        text: `${WORDS.stamina({ count: monkey.stamina })}, ${WORDS.poo({ count: pooOf(monkey, view) })}`,
        things: [...monkey.items, ...monkey.allies].map((thing) => artOf(view.options, thing)),
      })),
      description: [
        standings(view, names).trim(),
        ...things.map((square) => `${describeSquare(outlook, square)}.`),
      ].join(' '),
    };
  },
};
