import { SIDES } from '../../../machines/battle/squads.js';
import type { Battle } from '../../../machines/battle/types.js';
import { drawMarks } from '../../board/marks.js';
import type { Still } from '../../draw/still.js';
import { FOREST } from '../../theme/canopy.js';
import { INK, shape } from '../../theme/pen.js';
import { Camera } from './camera.js';
import { face } from './face.js';
import { portrait } from './gorillas.js';
import { arrow, counters, ground, hexNames } from './scenery.js';
import { aboutHex } from './speech.js';
import { WORDS } from './words.js';

export const still: Still<Battle> = {
  ...face,
  sketch(scene) {
    const { view, names, levels, marks } = scene;
    const { fight, options, held, counted } = view;
    const shot = Camera.overhead(scene);
    const [, , width, height] = shot.whole;
    const tally = (side: number): string =>
      WORDS.held({ held: held[side]!, goal: options.holdTurns, all: counted[side]! });
    const heading = WORDS.round({ round: view.round, rounds: options.rounds });
    return {
      viewBox: shot.whole,
      art: [
        ...[shape(`M0 0h${width}v${height}H0z`, FOREST), ground(view, shot), hexNames(view, shot, 24)],
        ...[counters(scene, shot), fight ? arrow(shot, fight.attacker, fight.defender, INK) : ''],
        drawMarks(marks, shot.at, 100),
      ],
      heading,
      facts: SIDES.map((side) => ({ face: portrait(side, levels[side]), name: names[side]!, text: tally(side) })),
      description: [
        heading,
        ...view.squads.map(({ hex }) => aboutHex(scene, hex)),
        ...SIDES.map((side) => `${names[side]}. ${tally(side)}`),
      ]
        .map((sentence) => `${sentence}.`)
        .join(' '),
    };
  },
};
