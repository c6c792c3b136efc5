import { BUILT_IN } from '../../../../machines/battle/terrain.js';
import { withValue } from '../../../../machines/lab/sweep.js';
import type { Options } from '../../../../machines/battle/options.js';
import { tile } from '../../../games/battle/art.js';
import { figure } from '../../../games/battle/gorillas.js';
import { moved } from '../../../theme/pen.js';
import type { Draft } from '../../draft.js';
import { freeLetter, type Shelf } from '../../edit/own-pieces.js';

const letterOf = (draft: Draft, name: string): string => draft.value<string>(`terrain.${name}.letter`);

export const ownSquads: Shelf = {
  table: 'squads',
  example: 'archer',
  note: 'Its four numbers, and how many each side has, are in the tables below.',
  fields: ['range', 'immune', 'becomes'],
  art: (draft, name) => moved(figure(draft.drawable as Options, 0, name), 16, 18, 0.36),
  add: ({ options }, name) =>
    withValue(withValue(options, `squads.${name}`, { attack: 3, defence: 2, move: 2, men: 4 }), `armies.${name}`, 1),
  clear(draft, name) {
    const others = draft.value<string[]>('setup').filter((entry) => entry.split(' ')[1] !== name);
    const heirs = draft.rowsOf('squads').filter((type) => draft.value(`squads.${type}.becomes`) === name);
    const paths = [`armies.${name}`, `reserves.${name}`, ...heirs.map((type) => `squads.${type}.becomes`)];
    return paths.reduce((all, path) => withValue(all, path, undefined), withValue(draft.options, 'setup', others));
  },
};

export const ownTerrain: Shelf = {
  table: 'terrain',
  example: 'river',
  note: 'Each has a brush beside the map.',
  fields: ['letter', 'cost', 'attack', 'defence', 'impassable'],
  art: (draft, name) => moved(tile(draft.drawable as Options, letterOf(draft, name)), 16, 16, 0.28),
  add(draft, name) {
    const taken = [
      ...BUILT_IN.map(({ letter }) => letter),
      ...draft.ownRows('terrain').map((own) => letterOf(draft, own)),
    ];
    return withValue(draft.options, `terrain.${name}`, { letter: freeLetter(name, taken.join('')), cost: 2 });
  },
  clear(draft, name) {
    const letter = letterOf(draft, name);
    const isOwn = !BUILT_IN.some((row) => row.letter === letter) && letter.length === 1;
    return isOwn ? withValue(draft.options, 'map', draft.value<string>('map').replaceAll(letter, '.')) : draft.options;
  },
};
