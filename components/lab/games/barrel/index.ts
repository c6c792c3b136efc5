import { measures } from '../../../../machines/barrel/figures.js';
import type { BarrelTypes } from '../../../../machines/barrel/game.js';
import '../../../games/barrel/index.js';
import { kit } from '../../../games/barrel/kit.js';
import type { LabKit } from '../../lab-kit.js';
import { cautions } from './cautions.js';
import { pages } from './pages.js';
import { ruleSheet } from './rule-sheet.js';

export const barrelKit: LabKit<BarrelTypes> = {
  measures,
  board: kit,
  boardTag: 'barrel-yard',
  leading: ['players', 'capacity', 'monkeysPerWeek', 'barrelCost'],
  editors: () => [],
  cautions,
  ruleSheet,
  pages,
};
