import { html } from 'lit';
import { measures } from '../../../../machines/battle/figures.js';
import { OUTCOMES, type Options } from '../../../../machines/battle/options.js';
import { EAST_NAMES, SIDE_LABELS, SQUAD_TYPES } from '../../../../machines/battle/squads.js';
import type { Battle } from '../../../../machines/battle/types.js';
import '../../../games/battle/index.js';
import { kit } from '../../../games/battle/kit.js';
import { aboutOutcome } from '../../../games/battle/words.js';
import type { Draft } from '../../draft.js';
import { form } from '../../edit/form.js';
import { gridEditor, type Grid } from '../../edit/grid.js';
import { ownPieces } from '../../edit/own-pieces.js';
import type { Editor, LabKit } from '../../lab-kit.js';
import { cautions } from './cautions.js';
import { keepFormation } from './keep-formation.js';
import { mapEditor } from './map-editor.js';
import { ownSquads } from './own-pieces.js';
import { pages } from './pages.js';
import { ruleSheet } from './rule-sheet.js';
import { setupEditor } from './setup-editor.js';

const NUMBERS = ['attack', 'defence', 'move', 'men'];
const SIX = ['1', '2', '3', '4', '5', '6'];
const aliases = { ...EAST_NAMES, defense: 'defence' };

const squads = (rows: readonly string[]): Grid => ({
  ...{ id: 'Squads', title: 'Squads', corner: 'type', rows, columns: NUMBERS, aliases },
  at: (row, column) => [`squads.${rows[row]}.${NUMBERS[column]}`],
});

const counts = (name: string, title: string, rows: readonly string[]): Grid => ({
  ...{ id: `Squads ${name}`, title, corner: 'type', rows, columns: SIDE_LABELS, aliases },
  at: (row, side) => [`${name}.${rows[row]}`, side],
});

function results(draft: Draft): Grid {
  const losses = { wound: draft.value('losses.wound'), clash: draft.value('losses.clash') };
  const key = OUTCOMES.map((outcome) => `${outcome}: ${aboutOutcome(outcome, { losses } as Options).toLowerCase()}.`);
  return {
    ...{ id: 'Results', title: 'Results table', corner: 'die', rows: SIX, columns: SIX.map((odds) => `1:${odds}`) },
    note: `1:3 is an attacker three times as strong. ${key.join(' ')}`,
    isValue: (cell) => OUTCOMES.some((outcome) => outcome === cell.toUpperCase()),
    at: (die, column) => [`table.column${column + 1}`, die],
  };
}

function squadsEditor(): Editor {
  const own = ownPieces(ownSquads);
  const traits = SQUAD_TYPES.flatMap((type) => ownSquads.fields.map((field) => `squads.${type}.${field}`));
  function render(draft: Draft, refresh: () => void): unknown {
    const grids = [
      squads(draft.rowsOf('squads')),
      counts('armies', 'At the start', draft.rowsOf('armies')),
      counts('reserves', 'In reserve', draft.rowsOf('reserves')),
    ];
    return html`${own(draft, refresh)}${grids.map((grid) => gridEditor(draft, grid))}
      <details class="others" .open=${traits.some((path) => draft.isChanged(path))}>
        <summary>Range, immunity and the Trial, for the usual squads</summary>
        ${form(draft, traits)}
      </details>`;
  }
  return { title: 'Squads', owns: ['squads', 'armies', 'reserves'], render };
}

export const battleKit: LabKit<Battle> = {
  measures,
  board: kit,
  boardTag: 'battle-map',
  leading: ['holdTurns', 'hold', 'rounds', 'highGround'],
  editors: () => [
    squadsEditor(),
    { title: 'Results', owns: ['table'], render: (draft) => gridEditor(draft, results(draft)) },
    mapEditor(),
    setupEditor(),
  ],
  amend: keepFormation,
  cautions,
  ruleSheet,
  pages,
};
