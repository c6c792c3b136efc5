import { jungle, definition } from '../../../machines/jungle/game.js';
import { genericSuite } from '../support/generic.js';

// Crowded cards, so that random play meets every item and ally.
const deck = ['HQCDMX/BNLRWB/TJJ.SN/WLXDCQ/NBHMR./DCQ.LW', 'RWNLDX/CQHMBS/DNDWLJ/XBCQHJ/MRWNLB/SDCXQM'];

genericSuite(
  jungle,
  definition,
  [
    { cards: 3 },
    { cards: 2, fightRounds: 1, setup: [`card ${deck[0]}`, 'P2 c3 4 rock capuchin', 'P1 a1 twig'] },
    { players: 3, deck, ruins: true, spiderMonkey: true, fightRounds: 2, startingPoo: [0, 4, 9] },
    { players: 4, deck, ruins: true, spiderMonkey: true, fightRounds: 1, treeCost: 1, stamina: 3, beetleOdds: 6 },
    { ...jungle.presets.revised, cards: 2, fightRounds: 2 },
  ],
  { secrets: true },
);
