// What each game's coach must see, and must not.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { sealHash } from '../../../machines/core/asides.js';
import { review } from '../../../machines/index.js';
import * as barrel from '../barrel/table.js';
import * as battle from '../battle/support.js';
import { card, inFight, onCards } from '../jungle/table.js';

/** The one mistake of a game, which must have a reason like this. */
async function only(match, reason) {
  const { moments } = await review(match);
  assert.equal(moments.length, 1, JSON.stringify(moments));
  assert.match(moments[0].reason, reason);
  return moments[0];
}

describe("Poo Fling King's coach", () => {
  const round = (...lines) => inFight([20, 20]).play(...lines).match;

  it('names the food that was left in reach', async () => {
    const { match } = onCards([card('.B')], { startingPoo: 9 }).play('P1: done');
    const { played, better } = await only(match, /banana at b1 was still in reach/);
    assert.deepEqual([played, better], ['done', 'go b1']);
  });

  it('names a bid of everything in round 1, whatever the rival bid and the dice gave', async () => {
    const found = [];
    for (const lines of [
      ['P2: bid 4', 'P1: bid 20', 'Dice: roll 6; roll 1'],
      ['P2: bid 19', 'P1: bid 20', 'Dice: roll 1; roll 6'],
    ])
      found.push((await review(round(...lines))).moments.find(({ seat }) => seat === 0));
    assert.deepEqual(found[0], found[1]);
    assert.match(found[0].reason, /^Bidding 20 left 0 poo for 4 more rounds/);
    assert.ok(found[0].loss > 0.3);
  });

  it('tells nothing of a bid that is still hidden', async () => {
    for (const after of [[], ['P2: resign']])
      assert.deepEqual(await review(round('P1: bid 20', ...after)), await review(round('P1: bid 4', ...after)));
  });

  it('judges a sealed bid at its seal, once it is revealed', async () => {
    const table = inFight([20, 20]);
    const [index, salt] = [table.match.log().length, '0123456789abcdef'.repeat(2)];
    table.play(`P1: seal ${sealHash('jungle', 'P1', index + 1, 'bid 20', salt)}`, 'P2: bid 4');
    assert.deepEqual((await review(table.match)).moments, []);
    const moment = await only(table.play(`P1: reveal ${salt} bid 20`).match, /^Bidding 20/);
    assert.deepEqual([moment.index, moment.played], [index, 'bid 20']);
  });

  it('puts the dice down to luck', async () => {
    const [won, lost] = await Promise.all(
      ['roll 6; roll 1', 'roll 1; roll 6'].map((dice) => review(round('P1: bid 4', 'P2: bid 4', `Dice: ${dice}`))),
    );
    assert.ok(won.luck[0] - lost.luck[0] > 0.3);
    assert.deepEqual(won.skill, lost.skill);
  });
});

describe("Barrel's coach", () => {
  const six = (...lines) =>
    barrel.table({ players: 2 }, 'Dice: next P1', 'P1: buy; add 1 x3; done', 'Dice: next P2', 'P2: done', ...lines);

  it('names the one monkey that put a barrel in reach', async () => {
    const match = six('Dice: next P2', 'P2: add 1; done', 'Dice: next P1', 'P1: done');
    barrel.play(match, 'Dice: next P1', 'P1: add 1 x3; done');
    const { index, played, better, loss } = await only(match, /left barrel 1 with 7 of 10 monkeys/);
    assert.deepEqual([index, played, better, loss], [match.log().length - 2, 'add 1', 'done', 0.5]);
  });

  it('calls a gamble even and its draw luck, and names the win that was then missed', async () => {
    const match = six('Dice: next P1', 'P1: add 1 x3; done', 'Dice: next P2', 'P2: add 1; done', 'Dice: next P2');
    const { chances, moments, luck } = await review(match);
    assert.deepEqual([...chances.slice(-2).flat(), moments, luck], [0.5, 0.5, 0, 1, [], [-0.5, 0.5]]);
    const { better, loss } = await only(barrel.play(match, 'P2: done'), /^Invading barrel 1/);
    assert.deepEqual([better, loss], ['add 1', 1]);
  });

  it('reviews a game at the desk', async () => {
    const match = barrel.table({ desk: true, capacity: 3 }, 'Dice: join P1; join P2', 'Dice: week', 'P1: buy');
    assert.deepEqual((await review(match)).chances.length, match.log().length + 1);
  });
});

describe("Battle's coach", () => {
  const SETUP = 'West knight g5, East knight j5';

  it('names a step off the banana', async () => {
    const match = battle.play(battle.moving(SETUP), 'West: move g5 e5; done');
    assert.equal((await only(match, /^Stepping off g5 gave up the banana/)).played, 'move g5 e5');
  });

  it('puts a throw down to luck, and tells nothing of one that is hidden', async () => {
    const thrown = (...lines) => review(battle.play(battle.begin(SETUP), ...lines));
    assert.deepEqual(await thrown('West: throw rock'), await thrown('West: throw paper'));
    const { chances, moments, luck } = await thrown(...battle.EAST_WINS);
    assert.deepEqual([moments, luck[0]], [[], chances[2][0] - chances[0][0]]);
    assert.notEqual(luck[0], 0);
  });
});
