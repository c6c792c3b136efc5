import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { battle } from '../../../machines/battle/game.js';
import { definition } from '../../../machines/battle/game.js';
import { chooseMove } from '../../../machines/index.js';
import { ARCHER, madeUpArmies, RIVER } from '../support/content.js';
import { genericSuite } from '../support/generic.js';
import { at, attacking, begin, ends, moving, play, refusal, replenishing } from './support.js';

const REAR = 'West militia a1, East militia m1';
const always = (result) => Array(6).fill(result).with(5, 'NE');
const only = (result) => Object.fromEntries([1, 2, 3, 4, 5, 6].map((column) => [`column${column}`, always(result)]));

const fight = (setup, hexes, result, squads = ARCHER) =>
  play(attacking(`${setup}, ${REAR}`, { squads, table: only(result) }), `West: attack ${hexes}`, 'Dice: roll 1');

/** Who is waited for, in which step, and the men of the squads on these hexes. */
const after = (match, ...hexes) => [match.toAct()[0], ...hexes.map((hex) => at(match, hex)?.men)];

describe('a squad with a range', () => {
  it('attacks that far, over other squads, and no further', () => {
    const match = attacking('West archer e5, West knight f5, East storm g5, East mage h5', { squads: ARCHER });
    assert.equal(ends(match, 0, 'attack', 'e5'), 'g5');
    assert.equal(match.play(0, 'attack e5 h5').ok, false);
  });

  it('is neither struck back nor driven off by a defender that cannot reach it', () => {
    for (const result of ['CE', 'AR'])
      assert.deepEqual(after(fight('West archer e5, East storm g5', 'e5 g5', result), 'e5', 'g5'), [0, 4, 4]);
    assert.deepEqual(after(fight('West archer e5, East storm g5', 'e5 g5', 'CL'), 'e5', 'g5'), [0, 4, 2]);
  });

  it('fights as any other against a neighbour, or a defender of its own range', () => {
    for (const [setup, hex] of [
      ['West archer e5, East storm f5', 'f5'],
      ['West archer e5, East archer g5', 'g5'],
    ]) {
      assert.deepEqual(after(fight(setup, `e5 ${hex}`, 'CL'), 'e5', hex), [0, 2, 2]);
      assert.deepEqual(fight(setup, `e5 ${hex}`, 'CE').toAct(), ['chance']);
    }
  });

  it('drives its target further from itself', () => {
    const match = fight('West archer e5, East storm g5', 'e5 g5', 'DR');
    const distances = match.legalMoves(1).map(({ to }) => to[0] >= 'g');
    assert.ok(distances.length && distances.every(Boolean));
  });

  it('is used from afar by the bots', async () => {
    const match = attacking(`West archer e5, East mage g5, ${REAR}`, { squads: ARCHER });
    for (const level of ['normal', 'hard'])
      assert.equal(battle.format(await chooseMove(match, 0, level)), 'attack e5 g5');
  });
});

describe('a squad of the options’ own', () => {
  const golem = (more) => ({ golem: { attack: 2, defence: 2, move: 1, men: 3, ...more } });

  it('retreats in place of a result that it is immune to, and stands if it is immune to that too', () => {
    const hit = (immune) => after(fight('West storm e5, East golem f5', 'e5 f5', 'AW', golem({ immune })), 'f5');
    assert.deepEqual(
      [hit([]), hit(['AW']), hit(['AW', 'DR'])],
      [
        [0, undefined],
        [1, 3],
        [0, 3],
      ],
    );
  });

  it('becomes what its row says on its own Trial', () => {
    const options = { squads: golem({ becomes: 'knight' }), map: 'Ww.B.eE' };
    const match = play(moving('West golem a1, East golem g1', options), 'West: move a1 b1');
    assert.deepEqual([at(match, 'b1').type, at(match, 'b1').men], ['knight', 4]);
  });

  it('is spawned from the reserves by its name, and an unknown name is refused', () => {
    const match = replenishing(REAR, { squads: ARCHER, reserves: { archer: 1 } });
    assert.equal(refusal(match, 'West: spawn dragon a2'), 'not-understood');
    assert.equal(at(play(match, 'West: spawn Archer a2'), 'a2').type, 'archer');
  });
});

describe('terrain', () => {
  const reach = (map, terrain) => ends(moving('West militia a1, East militia h1', { map, terrain }), 0, 'move', 'a1');

  it('costs its whole cost to enter', () => {
    assert.equal(reach('W.r..B.E', RIVER), 'b1 c1 d1');
    assert.equal(reach('W...rB.E', RIVER), 'b1 c1 d1');
  });

  it('cannot be entered or passed if impassable', () =>
    assert.equal(reach('W.x..B.E', { cliff: { letter: 'x', impassable: true } }), 'b1'));

  it('shifts the column for the squad that stands on it', () => {
    const table = { column1: always('NE'), column2: always('CL'), column3: always('AW') };
    const terrain = { ...RIVER, mound: { letter: 'm', attack: 1 } };
    const men = (map) => {
      const match = attacking('West storm b1, East storm c1, East militia f1', { map, terrain, table });
      return at(play(match, 'West: attack b1 c1', 'Dice: roll 1'), 'c1')?.men;
    };
    assert.deepEqual(['W..B.E', 'W.rB.E', 'Wm.B.E', 'WmrB.E'].map(men), [4, 2, 2, undefined]);
  });
});

describe('bad content is refused by name', () => {
  const row = ARCHER.archer;
  for (const [options, cause] of [
    [{ squads: { constructor: row } }, /"constructor".*reserved/],
    [{ squads: { west: row } }, /"west".*reserved/],
    [{ squads: { 'long bow': row } }, /2 to 16 letters.*"long bow"/],
    [JSON.parse('{ "squads": { "__proto__": { "attack": 1 } } }'), /__proto__/],
    [{ squads: { archer: { attack: 3 } } }, /archer.*defence/],
    [{ squads: { archer: { ...row, becomes: 'dragon' } } }, /becomes.*no squad "dragon"/],
    [{ armies: { archer: 2 } }, /armies.archer.*no squad "archer"/],
    [{ terrain: { river: { letter: 'w' } } }, /river.letter.*"w" is the trial’s/],
    [{ terrain: { ...RIVER, road: { letter: 'r' } } }, /road.letter.*"r" is the river’s/],
    [{ terrain: { river: { letter: '~' } } }, /one letter.*"~"/],
    [{ terrain: RIVER, map: 'WqBrE' }, /"map".*"q"/],
  ])
    it(`${cause}`, () => assert.throws(() => begin('', options), { name: 'GameError', message: cause }));
});

genericSuite(battle, definition, [1, 2, 3].map(madeUpArmies), { secrets: true });
