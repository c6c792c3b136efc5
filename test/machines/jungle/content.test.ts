import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { chooseMove } from '../../../machines/index.js';
import { definition } from '../../../machines/jungle/game.js';
import { jungle } from '../../../machines/jungle/index.js';
import { madeUpFoods, MANGO } from '../support/content.js';
import { genericSuite } from '../support/generic.js';
import { card, onCards, table } from './table.js';

const FIG = { fig: { letter: 'F', on: 'ground', stamina: 1, poo: 5 } };

describe('a food of the options’ own', () => {
  it('gives what its row says', () => {
    const own = onCards([card('.F')], { foods: FIG });
    const { stamina } = own.play('P1: go b1').match.view().monkeys[0];
    own.play('P1: eat').has(0, { stamina: stamina + 1, poo: 5 });
  });

  it('in a tree costs a climb, and leaves the tree', () => {
    const spent = (top) =>
      onCards([card(top)], { foods: MANGO })
        .play('P1: go b1')
        .match.view().monkeys[0].stamina;
    assert.deepEqual([spent('.G'), spent('.G') < spent('..')], [spent('.T'), true]);
    assert.equal(
      onCards([card('.G')], { foods: MANGO })
        .play('P1: go b1; take')
        .match.view().card[0][1],
      'T',
    );
  });

  it('that needs a rock is carried whole until one is held', () =>
    void onCards([card('.GR')], { foods: MANGO, stamina: 9 })
      .play('P1: go b1')
      .refuses('P1: eat', 'cannot-afford')
      .play('P1: take')
      .has(0, { items: ['whole-mango'] })
      .refuses('P1: eat mango', 'cannot-afford')
      .play('P1: go c1; take; eat mango')
      .has(0, { poo: 4 }));

  it('is the only kind of unknown word that can be eaten', () =>
    void onCards([card()], { foods: FIG }).refuses('P1: eat mango', 'not-understood'));

  it('draws the bots', async () => {
    for (const level of ['normal', 'hard']) {
      const { match } = onCards([card('', '', '..F')], { foods: FIG });
      while (match.toAct()[0] === 0 && match.view().phase === 'card.moving')
        match.play(0, await chooseMove(match, 0, level));
      const { poo, items } = match.view(0).monkeys[0];
      assert.ok(poo === 5 || items.includes('fig'), level);
    }
  });
});

describe('a bad food is refused by name', () => {
  const row = FIG.fig;
  for (const [options, cause] of [
    [{ foods: { constructor: row } }, /"constructor".*reserved/],
    [{ foods: { rock: row } }, /"rock".*reserved/],
    [{ foods: { fig: { ...row, letter: 'J' } } }, /fig.letter.*"J" is taken/],
    [{ foods: { fig: row, plum: row } }, /plum.letter.*"F" is taken/],
    [{ foods: { fig: { poo: 1 } } }, /fig.*letter/],
    [{ foods: { fig: { ...row, needs: 'spoon' } } }, /fig.needs.*"spoon"/],
    [{ foods: FIG, deck: [card('G')] }, /deck.*"G"/],
  ])
    it(`${cause}`, () => assert.throws(() => table(options), { name: 'GameError', message: cause }));
});

genericSuite(jungle, definition, [1, 2].map(madeUpFoods), { secrets: true });
