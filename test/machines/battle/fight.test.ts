import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { at, attacking, ends, endTurn, lastEffects, play, refusal } from './support.js';

/** Far-off squads, so that a fight does not end the game. */
const REAR = 'West militia a1, East militia m1';

const fight = (setup, hexes, dice, options) =>
  play(attacking(`${setup}, ${REAR}`, options), `West: attack ${hexes}`, ...dice.map((die) => `Dice: roll ${die}`));

describe('the results table', () => {
  const ROWS = [
    'DR AW AW AW AW AW',
    'AR DR DR AW AW AW',
    'CL CL CL DR DR AW',
    'CE CE CE DR DRW AW',
    'NE DRW DRW DRW DRW DRW',
    'NE AR NE DRW DRW DRW',
  ];

  /** The attacker's men, the defender's, who must retreat, and who attacks with the die that is due. */
  const AFTER = {
    AW: [4, undefined, undefined, undefined],
    DR: [4, 4, 'f5', undefined],
    AR: [4, 4, 'e5', undefined],
    DRW: [4, 2, 'f5', undefined],
    CL: [2, 2, undefined, undefined],
    CE: [4, 4, undefined, 'f5'],
    NE: [4, 4, undefined, undefined],
  };

  const PAIRS = [
    ['between ordinary squads', 'storm', 'knight', []],
    ['when The Awakened defends', 'storm', 'awakened', ['CE', 'CL', 'DRW']],
    ['when The Awakened attacks', 'awakened', 'knight', ['CE', 'CL']],
    ['between two Awakened', 'awakened', 'awakened', ['CE', 'CL', 'DRW']],
  ];

  for (const [name, attacker, defender, turnedToRetreat] of PAIRS) {
    it(`gives each of its 36 cells ${name}`, () => {
      for (const [row, cells] of ROWS.entries()) {
        for (const [index, cell] of cells.split(' ').entries()) {
          const numbers = { attack: index + 1, defence: 1, men: 4 };
          const squads = { [attacker]: numbers, [defender]: numbers };
          const match = fight(`West ${attacker} e5, East ${defender} f5`, 'e5 f5', [row + 1], { squads });
          const view = match.view();
          assert.deepEqual(
            [at(match, 'e5')?.men, at(match, 'f5')?.men, view.retreat?.hex, view.fight?.attacker],
            AFTER[turnedToRetreat.includes(cell) ? 'DR' : cell],
            `die ${row + 1} at 1:${index + 1}`,
          );
        }
      }
    });
  }
});

describe('the column', () => {
  const column = (setup, hexes, options) => fight(setup, hexes, [], options).view().fight.column;

  it('is attack over defence, rounded down, and held within 1 to 6', () => {
    assert.equal(column('West storm e5, East general f5', 'e5 f5'), 1);
    assert.equal(column('West storm e5, East mage f5', 'e5 f5'), 3);
    assert.equal(column('West militia e5, East knight f5', 'e5 f5'), 1);
    assert.equal(column('West awakened e5, East militia f5', 'e5 f5'), 6);
  });

  it('shifts for high ground before it is held', () => {
    assert.equal(column('West storm e3, East mage f3', 'e3 f3'), 4);
    assert.equal(column('West storm f3, East mage e3', 'f3 e3'), 2);
    assert.equal(column('West storm d4, East mage e3', 'd4 e3'), 3);
    assert.equal(column('West militia e3, East knight f3', 'e3 f3'), 1);
    assert.equal(column('West mage f3, East militia e3', 'f3 e3'), 6);
    assert.equal(column('West storm e3, East mage f3', 'e3 f3', { highGround: 2 }), 5);
  });

  it('does not change when men are lost', () => assert.equal(column('West storm e5 1, East mage f5 1', 'e5 f5'), 3));
});

describe('an attack', () => {
  it('is once for each squad, on a neighbouring enemy, who may be attacked again', () => {
    const match = attacking('West storm e5, West storm f4, West mage d5, East knight f5');
    const codes = ['d5 f5', 'e5 d5', 'e5 e6', 'f5 e5'].map((hexes) => refusal(match, `West: attack ${hexes}`));
    assert.deepEqual(codes, ['out-of-reach', 'bad-target', 'bad-target', 'not-yours']);
    play(match, 'West: attack e5 f5');
    assert.deepEqual([match.toAct(), refusal(match, 'West: roll 1')], [['chance'], 'not-your-turn']);
    assert.equal(refusal(play(match, 'Dice: roll 6'), 'West: attack e5 f5'), 'already-done');
    play(match, 'West: attack f4 f5');
  });

  it("can be countered again and again, which does not use up the defender's own attack", () => {
    const match = fight('West storm e5, East mage f5', 'e5 f5', [4]);
    assert.deepEqual(match.view().fight, { attacker: 'f5', defender: 'e5', column: 2 });
    assert.deepEqual(play(match, 'Dice: roll 4').view().fight, { attacker: 'e5', defender: 'f5', column: 3 });
    play(endTurn(play(match, 'Dice: roll 6')), 'East: done; attack f5 e5');
  });

  it('sends back the counter-attacker on AR', () => {
    assert.equal(fight('West storm e5, East storm f5', 'e5 f5', [4, 2]).view().retreat.hex, 'f5');
  });

  it('removes a squad at 0 men, with no retreat, and the dead do not join the reserve', () => {
    const match = fight('West storm e5, East mage f5', 'e5 f5', [5]);
    assert.deepEqual([at(match, 'f5'), match.toAct(), match.view().reserves[1].mage], [undefined, [0], 1]);
    assert.equal(lastEffects(match)[1].cause, 'wounds');
  });

  it('takes its table and its losses from the options', () => {
    const options = { table: { column1: ['CL', 'DRW', 'NE', 'NE', 'NE', 'NE'] }, losses: { clash: 1, wound: 3 } };
    const menAfter = (die) => at(fight('West storm e5, East storm f5', 'e5 f5', [die], options), 'f5').men;
    assert.deepEqual([menAfter(1), menAfter(2)], [3, 1]);
  });

  it('wins at once when the last enemy falls, whatever its reserve, and draws when both do', () => {
    const result = (setup) => play(attacking(setup), 'West: attack e5 f5', 'Dice: roll 3').result;
    assert.deepEqual(result('West storm e5, East storm f5 2'), { winners: [0], reason: 'elimination' });
    assert.deepEqual(result('West storm e5 1, East storm f5'), { winners: [1], reason: 'elimination' });
    assert.deepEqual(result('West storm e5 2, East storm f5 2'), { winners: [], reason: 'elimination' });
  });
});

describe('a retreat', () => {
  /** In a corridor, West on a1 drives East from b1. */
  const driven = (others, options) =>
    play(
      attacking(`West storm a1, East storm b1, ${others}`, { map: '....#B', ...options }),
      'West: attack a1 b1',
      'Dice: roll 1',
    );

  it('is picked by the owner, and each of its two steps leads further away', () => {
    const match = fight('West storm e5, East storm f5', 'e5 f5', [1]);
    assert.equal(ends(match, 1, 'retreat'), 'g3 g4 g6 g7 h5');
    assert.deepEqual([refusal(match, 'West: retreat h5'), refusal(match, 'West: done')], ['not-your-turn', 'not-now']);
    play(endTurn(play(match, 'East: retreat h5')), 'East: move h5 g5');
  });

  it('may pass through a friend', () => assert.equal(ends(driven('East mage c1'), 1, 'retreat'), 'd1'));

  it('goes one step where two cannot be taken', () => assert.equal(ends(driven('East mage d1'), 1, 'retreat'), 'c1'));

  it('is elimination at once where the way is barred by an enemy, or full of friends', () => {
    for (const others of ['West mage c1, East mage f1', 'East mage c1, East mage d1']) {
      const match = driven(others);
      assert.deepEqual([at(match, 'b1'), match.toAct(), lastEffects(match)[1].cause], [undefined, [0], 'trapped']);
    }
  });

  it('awakens a General that ends it on its Trial, with its attack still used', () => {
    const match = play(fight('West general h1, East storm i1, East mage e1', 'h1 i1', [2]), 'West: retreat f1');
    assert.equal(at(match, 'f1').type, 'awakened');
    assert.equal(refusal(match, 'West: attack f1 e1'), 'already-done');
  });

  it('is played by the match when automatic: banana, Trial, fewest enemies, high ground, nearest the banana, order', () => {
    const refuge = (setup, hexes) => fight(setup, hexes, [1], { retreats: 'automatic' }).log().at(-1).move.to;
    assert.equal(refuge('West storm d5, East storm e5, West mage h5', 'd5 e5'), 'g5');
    assert.equal(refuge('West storm e9, East general f9, West mage i9', 'e9 f9'), 'h9');
    assert.equal(refuge('West storm e5, East storm f5, West mage h4', 'e5 f5'), 'g6');
    assert.equal(refuge('West storm e5, East storm f5', 'e5 f5'), 'g4');
    assert.equal(refuge('West storm a9, East storm b9', 'a9 b9'), 'd9');
    assert.equal(refuge('West storm a5, East storm b5', 'a5 b5'), 'd5');
  });
});

describe('the log of a clash', () => {
  const wounds = (options) =>
    lastEffects(fight('West storm e5, East storm f5', 'e5 f5', [3], options))
      .filter(({ type }) => type === 'wounded')
      .map(({ squad, lost, men }) => [squad.hex, lost, men]);

  it("tells of each squad's wounds, if it has any", () => {
    assert.deepEqual(wounds(), [
      ['f5', 2, 2],
      ['e5', 2, 2],
    ]);
    assert.deepEqual(wounds({ losses: { clash: 0 } }), []);
  });
});
