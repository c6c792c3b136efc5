import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { advise } from '../../../machines/core/choose-move.js';
import { playOut } from '../../../machines/core/playout.js';
import { resolveOptions } from '../../../machines/core/resolve-options.js';
import { atOnce } from '../../../machines/core/slices.js';
import { chooseMove, jungle } from '../../../machines/jungle/index.js';
import { card, inFight, onCards, table } from './table.js';

/** Lets a bot play for P1 until P1 is no longer waited for. */
async function turn({ match }, level) {
  const moves = [];
  while (moves.at(-1) !== 'done') {
    moves.push(jungle.format(await chooseMove(match, 0, level, { seed: 1 })));
    assert.ok(match.play(0, moves.at(-1)).ok);
  }
  return moves;
}

/** How many games one bot wins against others, taking each seat in turn. */
function winsOf(level, rival, games, given = {}) {
  const options = resolveOptions(jungle.optionRules, given, 'quick');
  return [...Array(games).keys()].filter((seed) => {
    const seat = seed % options.players;
    const bots = Array.from({ length: options.players }, (_, own) => (own === seat ? level : rival));
    return atOnce(playOut(jungle, { options, bots, seed })).result.winners[0] === seat;
  }).length;
}

for (const level of ['normal', 'hard']) {
  describe(`Poo Fling King's ${level} bot`, () => {
    it('goes round a boa to a banana, and on its stamina to one that was out of reach', async () => {
      const own = onCards([card('.SB', '', '..B')]);
      const moves = await turn(own, level);
      assert.ok(!moves.includes('go b1'), `${moves}`);
      assert.doesNotMatch(own.match.view().card.join(''), /B/);
    });

    it('turns the card so that it reaches the food before its rival', async () => {
      const { match } = table({ deck: [card('', '', '', '', '....BB', '....B')] }).play(
        ...['Dice: roll 6; roll 6; roll 1; roll 1', 'P1: start a1', 'P2: start f6', 'Dice: card 1'],
      );
      assert.notEqual((await turn({ match }, level))[0], 'rotate 0');
      assert.doesNotMatch(match.view().card.join(''), /B/);
    });

    it('plays the beetle on a rival before the fight', async () => {
      const own = onCards([card('.D')], { startingPoo: [0, 20] }).play('P1: go b1; groom; done', 'P2: done');
      assert.equal(jungle.format(await chooseMove(own.match, 0, level)), 'beetle P2');
    });

    it('varies its bids, and keeps nothing back in the last round', async () => {
      const bids = new Set();
      for (let seed = 0; seed < 20; seed++)
        bids.add((await chooseMove(inFight([40, 40]).match, 0, level, { seed })).poo);
      assert.ok(bids.size > 3, `${[...bids]}`);
      assert.equal((await chooseMove(inFight([40, 40], { fightRounds: 1 }).match, 0, level)).poo, 40);
    });
  });
}

describe("Poo Fling King's bots", () => {
  it('stand in a ladder', () => {
    assert.ok(winsOf('easy', 'random', 20) >= 16);
    assert.ok(winsOf('normal', 'easy', 30) >= 20);
    assert.ok(winsOf('hard', 'normal', 30) >= 18);
  });

  it("find their way round a designer's deck", () => {
    const deck = [card('BTTTTB', '.S..S', 'N.RR.N'), card('L.W', 'TTTTTT', '..B', '', 'JJ..D')];
    for (const level of ['normal', 'hard']) assert.ok(winsOf(level, 'random', 20, { deck, stamina: 12 }) >= 16, level);
  });

  it('give a reason for a hint', async () => {
    assert.match((await advise(onCards([card('..B')]).match, 0, 'hard')).reason, /banana at c1/);
  });
});
