import type { BarrelTypes } from '../../../machines/barrel/types.js';
import type { Still } from '../../draw/still.js';
import { deck } from './deck.js';
import { face } from './face.js';
import type { BarrelOutlook } from './outlook.js';
import { arranged, foreground } from './picture.js';
import { barrelWords, playerWords, WORDS } from './words.js';

/** Narrow enough that a phone can read its numbers. */
const WIDTH = 480;

export const still: Still<BarrelTypes> = {
  ...face,
  sketch(scene) {
    const { view, names } = scene;
    const height = (view.barrels.length > 4 ? 500 : 370) + 90 * Math.floor((names.length - 1) / 6);
    const outlook: BarrelOutlook = {
      ...scene,
      ...{ width: WIDTH, height, me: 0, active: false, target: undefined, choose() {}, postAs() {} },
    };
    const yard = arranged(outlook);
    return {
      viewBox: [0, 0, WIDTH, height],
      art: [deck(WIDTH, height, yard.layout.horizon), foreground(outlook, yard)],
      description: [
        `${WORDS.week({ week: view.week })}.`,
        ...view.barrels.map((barrel) => barrelWords(scene, barrel)),
        ...names.map((_, seat) => playerWords(scene, seat)),
      ].join(' '),
    };
  },
};
