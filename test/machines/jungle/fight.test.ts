import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inFight } from './table.js';

const column = (match, seat, field) => match.view(seat).monkeys.map((monkey) => monkey[field]);

describe('the fight', () => {
  it('takes one bid from each, in any order, from 0 to all that is left', () => {
    const game = inFight([6, 4]).refuses('P2: bid 5', 'cannot-afford').refuses('P2: bid -1', 'not-understood');
    assert.equal(game.match.legalMoves(1).length, 5);
    game.play('P2: bid 4').refuses('P2: bid 0', 'already-done').waitsFor(0).play('P1: bid 0').waitsFor('chance');
  });

  it('shows the bids once all are in, and spends and scores on the last die', () => {
    const game = inFight([20, 20]).play('P1: bid 7');
    assert.deepEqual(
      [column(game.match, 0, 'bid'), column(game.match, 1, 'bid')],
      [
        [7, null],
        [null, null],
      ],
    );
    game.play('P2: bid 9', 'Dice: roll 6').has(0, { poo: 20, points: 0, die: 6 });
    assert.deepEqual(column(game.match, undefined, 'bid'), [7, 9]);
    game.play('Dice: roll 3').has(0, { poo: 13, points: 1, bid: null }).has(1, { poo: 11, points: 0 });
  });

  it('scores for every total tied with the highest', () => {
    const { match } = inFight([5, 5, 5]).play('P1: bid 1', 'P2: bid 0', 'P3: bid 3', 'Dice: roll 5; roll 5; roll 3');
    assert.deepEqual(column(match, undefined, 'points'), [1, 0, 1]);
  });

  it('lasts all five rounds, and then shows what each has left', () => {
    const game = inFight([30, 14]);
    for (let round = 0; round < 5; round++) {
      assert.deepEqual([game.match.result, column(game.match, undefined, 'poo')], [undefined, [null, null]]);
      game.play('P1: bid 1', 'P2: bid 2', 'Dice: roll 2; roll 2');
    }
    assert.deepEqual(game.match.result, { winners: [1], reason: 'fight' });
    assert.deepEqual(column(game.match, undefined, 'poo'), [25, 4]);
  });

  it('is fought again by those tied for first, afresh, while the others keep what they have', () => {
    const game = inFight([8, 6, 5], { fightRounds: 2 });
    game.play('P1: bid 2', 'P2: bid 2', 'P3: bid 2', 'Dice: roll 4; roll 4; roll 4');
    game.play('P1: bid 2', 'P2: bid 1', 'P3: bid 2', 'Dice: roll 4; roll 4; roll 4').waitsFor(0, 2);
    game.has(0, { poo: 8, points: 0 }).has(1, { poo: 3, points: 1 }).has(2, { poo: 5, points: 0 });
    game.refuses('P2: bid 0', 'not-your-turn');
    for (const _ of [1, 2]) game.play('P1: bid 0', 'P3: bid 0', 'Dice: roll 1; roll 2');
    assert.deepEqual(game.match.result.winners, [2]);
  });
});

describe("a rival's poo", () => {
  it('shows only as a pile: tens, rounded up', () => {
    const { match } = inFight([0, 10, 11, 1]);
    assert.deepEqual(
      [column(match, 1, 'poo'), column(match, 1, 'pile')],
      [
        [null, 10, null, null],
        [0, 1, 2, 1],
      ],
    );
  });

  it('changes nothing else that another seat is told', () => {
    const [one, other] = [23, 29].map((poo) => {
      const { match } = inFight([9, poo]).play('P2: bid 2', 'P1: bid 1', 'Dice: roll 1; roll 1');
      const told = [undefined, 0].map((seat) => [{ ...match.view(seat), options: null }, match.log(seat)]);
      return [told, match.legalMoves(0), match.play(0, 'bid 25')];
    });
    assert.deepEqual(one, other);
  });
});
