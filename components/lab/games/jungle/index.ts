import { measures } from '../../../../machines/jungle/figures.js';
import type { Jungle } from '../../../../machines/jungle/game.js';
import '../../../games/jungle/index.js';
import { kit } from '../../../games/jungle/kit.js';
import { gridEditor, type Grid } from '../../edit/grid.js';
import { ownPieces } from '../../edit/own-pieces.js';
import type { Editor, LabKit } from '../../lab-kit.js';
import { keepCardCount } from './card-count.js';
import { cardEditor } from './card-editor.js';
import { cautions } from './cautions.js';
import { ownFoods } from './own-foods.js';
import { pages } from './pages.js';
import { ruleSheet } from './rule-sheet.js';

const GAINS = ['stamina', 'poo'];

const foods = (rows: readonly string[]): Grid => ({
  id: 'Food',
  title: 'What each food gives',
  corner: 'food',
  rows,
  columns: GAINS,
  at: (row, column) => [`foods.${rows[row]}.${GAINS[column]}`],
});

function foodEditor(): Editor {
  const own = ownPieces(ownFoods);
  return {
    title: 'Food',
    owns: ['foods'],
    render: (draft, refresh) => [gridEditor(draft, foods(draft.rowsOf('foods'))), own(draft, refresh)],
  };
}

export const jungleKit: LabKit<Jungle> = {
  measures,
  board: kit,
  boardTag: 'jungle-field',
  leading: ['players', 'cards', 'stamina', 'fightRounds'],
  editors: () => [foodEditor(), cardEditor()],
  amend: keepCardCount,
  cautions,
  ruleSheet,
  pages,
};
