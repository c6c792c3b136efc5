// A designer's content: the examples of the manual, and some made up from a seed.
import { keyOf, Random } from '../../../machines/core/random.js';

export const MANGO = { mango: { letter: 'G', on: 'tree', stamina: 2, poo: 4, needs: 'rock' } };
export const ARCHER = { archer: { attack: 3, defence: 1, move: 2, men: 4, range: 2 } };
export const RIVER = { river: { letter: 'r', cost: 2, defence: -1 } };

export const ORCHARD = {
  foods: MANGO,
  deck: ['RG.G.R/G.GG.G/.R..R./.RCCR./G.GG.G/RG.G.R', 'GRGGRG/R....R/G.BN.G/G.NB.G/R....R/GRGGRG'],
  fightRounds: 1,
};

export const FORD = {
  squads: ARCHER,
  terrain: RIVER,
  map: 'WWwr.EE/WW.B.EE/WW.reEE',
  armies: { militia: 1, knight: 1, storm: 0, mage: 0, general: 1, archer: 2 },
  reserves: { archer: 2 },
  rounds: 6,
  holdTurns: 3,
};

/** Some are words of the games' own notation, or of JavaScript's objects. */
const NAMES = ['valueof', 'go', 'done', 'length', 'type', 'hex', 'proto', 'fig', 'abcdefghijklmnop', 'undo'];

function dealer(seed) {
  const random = new Random(keyOf(seed));
  const between = (least, most) => least + random.below(most - least + 1);
  const taker = (all) => () => all.splice(random.below(all.length), 1)[0];
  return { random, between, taker, name: taker([...NAMES]) };
}

export function madeUpFoods(seed) {
  const { random, between, taker, name } = dealer(seed);
  const letter = taker([...'AEFGIKOPUVYZ']);
  const rows = ['none', 'rock', 'twig'].map((needs) => [
    name(),
    { letter: letter(), on: random.pick(['ground', 'tree']), stamina: between(0, 3), poo: between(0, 6), needs },
  ]);
  const letters = [...'..TRRWWCBN', ...rows.flatMap(([, row]) => [row.letter, row.letter])];
  const card = () =>
    Array.from({ length: 6 }, () => Array.from({ length: 6 }, () => random.pick(letters)).join('')).join('/');
  return { foods: Object.fromEntries(rows), deck: [card(), card(), card()], fightRounds: 1, startingPoo: 3 };
}

export function madeUpArmies(seed) {
  const { random, between, name } = dealer(seed);
  const types = [name(), name(), name()];
  const squad = (range) => ({
    ...{ attack: between(1, 9), defence: between(1, 5), move: between(1, 4), men: between(1, 5), range },
    immune: ['AW', 'DRW', 'DR', 'CL', 'CE', 'AR'].filter(() => !random.below(4)),
    becomes: random.pick(['', 'awakened', ...types]),
  });
  const ground = (letter, impassable) => [
    name(),
    { letter, cost: between(1, 3), attack: between(-2, 2), defence: between(-2, 2), impassable },
  ];
  const land = () => random.pick([...'.^rRx']);
  const each = (count) => Object.fromEntries(types.map((type) => [type, count]));
  return {
    squads: Object.fromEntries(types.map((type, index) => [type, squad(index + 1)])),
    terrain: Object.fromEntries([ground('r', false), ground('R', false), ground('x', true)]),
    map: `WWw${land()}${land()}EE/WW${land()}B${land()}EE/WW${land()}${land()}eEE`,
    armies: { militia: 1, knight: 0, storm: 0, mage: 0, general: 1, ...each(1) },
    reserves: { militia: 0, knight: 0, storm: 0, mage: 1, ...each(1) },
    retreats: random.pick(['chosen', 'automatic']),
    rounds: 4,
  };
}
