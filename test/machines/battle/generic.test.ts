import { battle, definition } from '../../../machines/battle/game.js';
import { genericSuite } from '../support/generic.js';

const SMALL = 'WWw^.EE/WW.B.EE/WW^.eEE';
const armies = { militia: 1, knight: 1, storm: 1, mage: 1, general: 1 };

genericSuite(
  battle,
  definition,
  [
    { rounds: 1 },
    { map: SMALL, armies, rounds: 5, holdTurns: 2 },
    {
      map: 'W#^E/wBe/W.^E',
      armies: { ...armies, storm: 0, militia: 0, mage: [0, 1], knight: [1, 0] },
      rounds: 0,
      hold: 'total',
    },
    {
      map: SMALL,
      setup: [
        'West general c2',
        'West mage d1 1',
        'West storm d3',
        'East awakened e1',
        'East militia d2',
        'East knight e2',
      ],
      retreats: 'automatic',
      opener: 'East',
      held: [0, 1],
      rounds: 4,
    },
    { ...battle.presets.revised, map: SMALL, armies, rounds: 3 },
  ],
  { secrets: true },
);
