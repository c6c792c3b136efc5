import { barrel, definition } from '../../../machines/barrel/game.js';
import { genericSuite } from '../support/generic.js';

genericSuite(barrel, definition, [
  { lastWeek: 6 },
  { players: 2, capacity: 3, monkeysPerWeek: 5, smashCost: 20, lastWeek: 6 },
  { ...barrel.presets.nomic, players: 4, capacity: 2, barrelCost: 2, lastWeek: 2 },
  { lastWeek: 6, setup: ['week 5', 'barrel P2 9', 'P1 3 gunpowder posting', 'P3 posted'] },
  { ...barrel.presets.revised, lastWeek: 4 },
]);
