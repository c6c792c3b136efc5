import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { barrel, battle, chooseMove, createMatch, jungle, loadMatch, simulate } from 'monkey-games';
import { defineGame, generalBot, Notation, whole } from 'monkey-games/kit';
import { cups, cupsWith } from './cups.js';
import { noughts } from './noughts.js';

const open = (game, moves) => loadMatch(`Game: ${game.id}\n${moves}`, { games: [game], dice: 'manual' });

describe('the general bot', () => {
  it('takes a win, and else blocks one', async () => {
    const opening = 'X: mark a1 O: mark a2 X: mark b1';
    assert.equal((await chooseMove(open(noughts, opening), 1, 'normal', { seed: 1 })).square, 'c1');
    assert.equal(
      (await chooseMove(open(noughts, `${opening} O: mark b2 X: mark c3`), 1, 'normal', { seed: 1 })).square,
      'c2',
    );
  });

  it('never loses noughts and crosses at hard, and is weaker at each lower level', async () => {
    const winsOfX = async (level) => (await simulate(noughts, { games: 30, bots: ['normal', level], seed: 1 })).wins[0];
    const [random, easy, hard] = [await winsOfX('random'), await winsOfX('easy'), await winsOfX('hard')];
    assert.ok(random > easy && easy > hard, `${[random, easy, hard]}`);
    assert.equal(hard, 0);
  });

  it('weighs chance by its odds, and not by its best outcome', async () => {
    // A bet on `under` wins if the die shows less.
    const bets = [2, 5, 3].map((under) => ({ type: 'bet', under }));
    const wager = defineGame({
      id: 'wager',
      title: 'Wager',
      notation: new Notation([
        ['bet', ['under', whole(1, 6)]],
        ['roll', ['die', whole(1, 6)]],
      ]),
      start: () => ({}),
      chart: {
        initial: 'betting',
        states: {
          betting: {
            meta: { waitsFor: () => [0], moves: () => bets },
            on: { bet: { actions: 'note', target: 'rolling' } },
          },
          rolling: {
            meta: { chance: 'die', moves: () => [1, 2, 3, 4, 5, 6].map((die) => ({ type: 'roll', die })) },
            on: { roll: { actions: 'note', target: 'over' } },
          },
          over: { type: 'final' },
        },
        rules: { note: (position, move) => Object.assign(position, move) },
      },
      result: ({ die, under }) => ({ winners: [die < under ? 0 : 1], reason: 'die' }),
    });
    for (const seed of [1, 2, 3]) assert.equal((await chooseMove(createMatch(wager), 0, 'normal', { seed })).under, 5);
  });

  it('finds one good move of its own type among hundreds of bad ones', async () => {
    const moves = [...Array.from({ length: 500 }, (_, amount) => ({ type: 'bid', amount })), { type: 'pass' }];
    const auction = defineGame({
      id: 'auction',
      title: 'Auction',
      notation: new Notation([['bid', ['amount', whole(0, 499)]], ['pass']]),
      start: () => ({ winner: 0 }),
      chart: {
        initial: 'bidding',
        states: {
          bidding: {
            meta: { waitsFor: () => [0], moves: () => moves },
            on: { bid: { actions: 'lose', target: 'over' }, pass: 'over' },
          },
          over: { type: 'final' },
        },
        rules: { lose: (position) => (position.winner = 1) },
      },
      result: ({ winner }) => ({ winners: [winner], reason: 'thrift' }),
    });
    assert.deepEqual(await chooseMove(createMatch(auction), 0, 'easy', { seed: 1 }), { type: 'pass' });
  });

  it('chooses the same whatever the secrets are', async () => {
    const secrets = [1, 2, 3].map((face) => open(cups, `Dice: roll 1; roll ${face} P2: call ${face}`));
    for (const seed of [1, 2, 3, 4]) {
      const calls = await Promise.all(
        secrets.map(async (match) => (await chooseMove(match, 0, 'normal', { seed })).face),
      );
      assert.equal(new Set(calls).size, 1);
    }
  });

  it('refuses a game that has secrets and no guess, which people can still play', async () => {
    const game = cupsWith({ guess: undefined });
    assert.throws(() => generalBot(game), /Cups has secrets, in the state rolling/);
    const match = createMatch(game);
    await assert.rejects(chooseMove(match, 0), /does not peek/);
    assert.deepEqual(match.play(0, 'call 1'), { ok: true });
    assert.throws(() => generalBot(cups, 'random'), /must be easy, normal or hard/);
  });

  for (const [game, options] of [
    [jungle, { cards: 2 }],
    [barrel, { players: 2, lastWeek: 3 }],
    [battle, { rounds: 2 }],
  ]) {
    it(`plays ${game.title} to its end`, async () => {
      const found = await simulate(game, { games: 1, options, bots: [generalBot(game, 'easy'), 'random'], seed: 1 });
      assert.deepEqual([found.bots, found.unfinished], [['general-easy', 'random'], 0]);
    });
  }
});
