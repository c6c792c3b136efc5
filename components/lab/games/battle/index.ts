import { html } from 'lit';
import { measures } from '../../../../machines/battle/figures.js';
import { OUTCOMES, type Options } from '../../../../machines/battle/options.js';
import { ARMY_TYPES, EAST_NAMES, RESERVE_TYPES, SIDE_LABELS, SQUAD_TYPES } from '../../../../machines/battle/squads.js';
import type { Battle } from '../../../../machines/battle/types.js';
import '../../../games/battle/index.js';
import { kit } from '../../../games/battle/kit.js';
import { WORDS } from '../../../games/battle/words.js';
import type { Draft } from '../../draft.js';
import { gridEditor, type Grid } from '../../edit/grid.js';
import type { LabKit } from '../../lab-kit.js';
import { cautions } from './cautions.js';
import { keepFormation } from './keep-formation.js';
import { mapEditor } from './map-editor.js';
import { pages } from './pages.js';
import { ruleSheet } from './rule-sheet.js';
import { setupEditor } from './setup-editor.js';

const NUMBERS = ['attack', 'defence', 'move', 'men'];
const SIX = ['1', '2', '3', '4', '5', '6'];
const aliases = { ...EAST_NAMES, defense: 'defence' };

const squads: Grid = {
  ...{ id: 'Squads', title: 'Squads', corner: 'type', rows: SQUAD_TYPES, columns: NUMBERS, aliases },
  at: (row, column) => [`squads.${SQUAD_TYPES[row]}.${NUMBERS[column]}`],
};

const counts = (name: string, title: string, rows: readonly string[]): Grid => ({
  ...{ id: `Squads ${name}`, title, corner: 'type', rows, columns: SIDE_LABELS, aliases },
  at: (row, side) => [`${name}.${rows[row]}`, side],
});

function results(draft: Draft): Grid {
  const losses = { wound: draft.value('losses.wound'), clash: draft.value('losses.clash') };
  const key = OUTCOMES.map((outcome) => `${outcome}: ${WORDS.outcome(outcome, { losses } as Options).toLowerCase()}.`);
  return {
    ...{ id: 'Results', title: 'Results table', corner: 'die', rows: SIX, columns: SIX.map((odds) => `1:${odds}`) },
    note: `1:3 is an attacker three times as strong. ${key.join(' ')}`,
    isValue: (cell) => OUTCOMES.some((outcome) => outcome === cell.toUpperCase()),
    at: (die, column) => [`table.column${column + 1}`, die],
  };
}

export const battleKit: LabKit<Battle> = {
  measures,
  board: kit,
  tagName: 'banana-battle',
  boardTag: 'battle-map',
  leading: ['holdTurns', 'hold', 'rounds', 'highGround'],
  editors: () => [
    {
      title: 'Squads',
      owns: ['squads', 'armies', 'reserves'],
      render: (draft) =>
        html`${[squads, counts('armies', 'At the start', ARMY_TYPES), counts('reserves', 'In reserve', RESERVE_TYPES)].map((grid) => gridEditor(draft, grid))}`,
    },
    { title: 'Results', owns: ['table'], render: (draft) => gridEditor(draft, results(draft)) },
    mapEditor(),
    setupEditor(),
  ],
  amend: keepFormation,
  cautions,
  ruleSheet,
  pages,
};
