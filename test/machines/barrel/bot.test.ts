import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { barrel, chooseMove, simulate } from '../../../machines/barrel/index.js';
import { advise } from '../../../machines/core/choose-move.js';
import { playOut } from '../../../machines/core/playout.js';
import { atOnce } from '../../../machines/core/slices.js';
import { Walker } from '../../../machines/core/walker.js';
import { play, table } from './table.js';

async function post(match, seat, level) {
  const moves = [];
  while (!match.result && moves.at(-1) !== 'done') {
    moves.push(barrel.format(await chooseMove(match, seat, level, { seed: 1 })));
    assert.ok(match.play(seat, moves.at(-1)).ok);
  }
  return moves;
}

/** Tries every order of every move. */
function canWin(walker, seen = new Set()) {
  if (walker.over) return walker.result.winners[0] === 0;
  const { players, barrels } = walker.position;
  const key = JSON.stringify([players, barrels]);
  if (seen.has(key)) return false;
  seen.add(key);
  return walker.moves(0).some((move) => {
    if (move.type === 'done' || move.goods === 'monkey' || move.player === 0) return false;
    const next = walker.clone();
    next.play(0, move);
    return canWin(next, seen);
  });
}

const SIX = ['Dice: next P1', 'P1: buy; add 1 x3; done', 'Dice: next P2', 'P2: add 1 x3; done'];

describe("Barrel's bots", () => {
  for (const level of ['normal', 'hard']) {
    it(`${level} leaves no barrel for the next poster, where easy does`, async () => {
      const [careful, careless] = [1, 2].map(() => table({ players: 2 }, ...SIX, 'Dice: next P1'));
      await post(careful, 0, level);
      assert.ok(careful.view().barrels.every(({ monkeys }) => monkeys < 7));
      await post(careless, 0, 'easy');
      assert.equal(careless.view().barrels[0].monkeys, 9);
    });

    it(`${level} steals a barrel within its reach, and claims`, async () => {
      const match = play(table({ players: 2 }, ...SIX), 'Dice: next P1', 'P1: add 1; done', 'Dice: next P2');
      assert.deepEqual(await post(match, 1, level), ['add 1', 'add 1', 'add 1', 'invade 1', 'claim']);
    });
  }

  it('normal finds each win in one post that an exhaustive search finds', () => {
    const { options } = table({ players: 2, posting: 'free', capacity: 5, monkeysPerWeek: 2 }).view();
    const barrels = fc.array(fc.record({ owner: fc.nat(1), monkeys: fc.nat(5) }), { maxLength: 3 });
    let wins = 0;
    const property = fc.property(barrels, fc.nat(8), fc.nat(2), fc.nat(5), (standing, ergs, mine, theirs) => {
      const walker = Walker.start(barrel, options);
      const { position } = walker;
      position.barrels = standing.map((own) => ({ id: ++position.made, ...own }));
      position.barrelled = standing.reduce((sum, { monkeys }) => sum + monkeys, 0);
      Object.assign(position.players[0], { ergs, gunpowder: mine });
      position.players[1].gunpowder = theirs;
      const possible = canWin(walker.clone());
      while (walker.toAct().includes(0)) assert.equal(walker.play(0, barrel.bots.normal(walker, 0).move), undefined);
      assert.equal(walker.result?.winners[0] === 0, possible);
      wins += possible;
    });
    fc.assert(property, { seed: 7, numRuns: 200 });
    assert.ok(wins > 30);
  });

  it('most games between normal bots end in Flying Feces', () => {
    for (const players of [2, 3, 4]) {
      const { options } = table({ players }).view();
      const reasons = Array.from(
        { length: 60 },
        (_, seed) => atOnce(playOut(barrel, { options, bots: Array(players).fill('normal'), seed })).result.reason,
      );
      assert.ok(reasons.filter((reason) => reason === 'flying-feces').length > 45);
    }
  });

  it("every level finishes a game on a designer's numbers", async () => {
    const variants = [
      { capacity: 1 },
      { monkeysPerWeek: 0 },
      { barrelCost: 0, smashCost: 0 },
      { barrelCost: 0, monkeysPerWeek: 12 },
      { capacity: 30, monkeysPerWeek: 8 },
    ];
    for (const options of variants) {
      const { unfinished } = await simulate(barrel, {
        games: 1,
        bots: ['easy', 'normal', 'hard'],
        options: { lastWeek: 4, ...options },
        seed: 1,
      });
      assert.equal(unfinished, 0, JSON.stringify(options));
    }
  });

  it('hard wins well over a third of its games with two normal bots, and plays a game alike whatever it has played before', () => {
    const { options } = table({ players: 3 }).view();
    const game = (seed) => {
      const bots = [0, 1, 2].map((seat) => (seat === seed % 3 ? 'hard' : 'normal'));
      const { result, moves } = atOnce(playOut(barrel, { options, bots, seed }));
      return { share: result.winners.includes(seed % 3) / result.winners.length, moves };
    };
    const games = Array.from({ length: 600 }, (_, seed) => game(seed));
    assert.ok(games.reduce((sum, { share }) => sum + share, 0) > 0.38 * games.length);
    assert.deepEqual(game(0), games[0]);
  });

  it('hard gives a reason for its choice, and passes at the desk when it has nothing to announce', async () => {
    assert.match((await advise(table({}, 'Dice: next P1'), 0, 'hard')).reason, /^[A-Z].*\.$/);
    assert.equal(await chooseMove(table({ desk: true, ergsExpire: true }, 'Dice: join P1'), 0, 'hard'), undefined);
  });
});
