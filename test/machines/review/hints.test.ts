import assert from 'node:assert/strict';
import { it } from 'node:test';
import { barrel, battle, createMatch, jungle } from '../../../machines/index.js';
import { inFight } from '../jungle/table.js';

/** What must be so of the view and the move, wherever a hint says this. */
const CLAIMS = [
  [/banana at ([a-f])(\d)/, ({ card }, _, __, [, column, row]) => card[row - 1]['abcdef'.indexOf(column)] === 'B'],
  [/last round/, ({ fight, options }) => fight.round === options.fightRounds],
  [/when time is up/, ({ options }) => options.lastWeek > 0],
  [
    /too near full/,
    ({ barrels, options }, move) =>
      barrels.find(({ id }) => id === move.barrel).monkeys + options.monkeysPerWeek >= options.capacity,
  ],
  [/just behind/, ({ barrels }, _, seat) => barrels.some(({ owner, monkeys }) => owner !== seat && monkeys)],
  [/takes the banana/, (_, move) => move.to === 'g5'],
];

for (const [game, options] of [
  [jungle, { cards: 12, players: 3, ruins: true, spiderMonkey: true }],
  [barrel, { players: 2 }],
  [barrel, { players: 3, lastWeek: 7 }],
  [barrel, { players: 2, lastWeek: 0, capacity: 6 }],
  [battle, { rounds: 3 }],
]) {
  it(`every hint in a game of ${game.id} with ${JSON.stringify(options)} has a reason that fits`, async () => {
    const match = createMatch(game, { options, seed: 1 });
    const reasons = new Set();
    while (!match.result && match.log().length < 400 / (options.lastWeek === 0 ? 8 : 1)) {
      const [seat] = match.toAct();
      const { move, reason } = await match.chair(seat, { hint: true }).hint();
      assert.match(reason, /^[A-Z](?!.*(undefined|NaN)).*\.$/);
      for (const [words, holds] of CLAIMS)
        assert.ok(!words.test(reason) || holds(match.view(seat), move, seat, words.exec(reason)), reason);
      reasons.add(reason);
      assert.ok(match.play(seat, move).ok);
    }
    assert.ok(reasons.size > 2, [...reasons].join(' '));
  });
}

it('a hint does not call a bid good when there is nothing to bid', async () =>
  assert.match((await inFight([0, 5]).match.chair(0, { hint: true }).hint()).reason, /no poo left/));
