import { measures } from '../../../../machines/jungle/figures.js';
import type { Jungle } from '../../../../machines/jungle/game.js';
import { FOODS } from '../../../../machines/jungle/hand.js';
import '../../../games/jungle/index.js';
import { kit } from '../../../games/jungle/kit.js';
import { gridEditor, type Grid } from '../../edit/grid.js';
import type { LabKit } from '../../lab-kit.js';
import { keepCardCount } from './card-count.js';
import { cardEditor } from './card-editor.js';
import { cautions } from './cautions.js';
import { pages } from './pages.js';
import { ruleSheet } from './rule-sheet.js';

const GAINS = ['stamina', 'poo'];

const foods: Grid = {
  id: 'Food',
  title: 'What each food gives',
  corner: 'food',
  rows: FOODS,
  columns: GAINS,
  at: (row, column) => [`foods.${FOODS[row]}.${GAINS[column]}`],
};

export const jungleKit: LabKit<Jungle> = {
  measures,
  board: kit,
  tagName: 'jungle-board',
  boardTag: 'jungle-field',
  leading: ['players', 'cards', 'stamina', 'fightRounds'],
  editors: () => [{ title: 'Food', owns: ['foods'], render: (draft) => gridEditor(draft, foods) }, cardEditor()],
  amend: keepCardCount,
  cautions,
  ruleSheet,
  pages,
};
