import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { barrel, battle, chooseMove, createMatch, loadMatch, simulate, tune } from '../../../machines/index.js';
import { copied, mailed, markdown } from '../record/support.js';
import { settle, sit } from '../table/support.js';

const POSTING = 'Game: barrel\nOptions: players=2\nDice: next P2';
const THROWN = (hand) => `Game: battle\nOptions: setup=West knight c5|East knight k5\nWest: throw ${hand}`;

const named = (displayName, bot, more) => Object.assign(bot, { displayName }, more);
const wanderer = ({ moves, random }) => random.pick(moves);

const FAILING = [
  [named('thrower', () => JSON.parse('{')), /The bot "thrower" failed: .*JSON/],
  [named('rejecter', () => Promise.reject('no luck')), /The bot "rejecter" failed: no luck/],
  [named('sleeper', () => new Promise(() => {}), { timeout: 5 }), /The bot "sleeper" gave no move within 5 ms/],
  [named('cheat', () => 'smash 9'), /The bot "cheat" chose "smash 9", which is not a legal move/],
  [named('quitter', () => 'resign'), /The bot "quitter" chose "resign"/],
  [named('mute', () => {}), /The bot "mute" chose undefined/],
  [named('babbler', () => ({ type: 'dance' })), /The bot "babbler" chose \{"type":"dance"\}/],
];

describe('a bot of one’s own', () => {
  it('is given what its seat may know, as its own copy', async () => {
    const asked = [];
    function vandal({ seat, view, moves, log, random }) {
      asked.push(JSON.stringify({ seat, view, moves, log, draw: random() }));
      view.squads.length = log[0].move.type = moves[1].hand = 0;
      return 'THROW rock';
    }
    for (const hand of ['rock', 'paper']) {
      const match = loadMatch(THROWN(hand));
      const told = () => JSON.stringify([match.view(1), match.log(1), match.legalMoves(1)]);
      const before = told();
      assert.deepEqual(await chooseMove(match, 1, vandal, { seed: 1 }), { type: 'throw', hand: 'rock' });
      assert.equal(told(), before);
    }
    assert.equal(asked[0], asked[1]);
    assert.deepEqual(JSON.parse(asked[0]).log[0].move, { type: 'throw', hidden: true });
  });

  it('is asked the same in a simulation as in a match of that seed', async () => {
    const asked = [];
    function noting(question) {
      asked.push(JSON.stringify(question));
      return wanderer(question);
    }
    const options = { rounds: 1 };
    await simulate(battle, { games: 1, options, bots: [noting, noting], seed: 'x' });
    const simulated = asked.splice(0);
    const match = createMatch(battle, { options, seed: 'x/1' });
    for (const { seat } of simulated.map((text) => JSON.parse(text)))
      match.play(seat, await chooseMove(match, seat, noting));
    assert.ok(match.result);
    assert.deepEqual(asked, simulated);
  });

  it('gives the same figures whether it answers at once or later, under its name', async () => {
    const later = named('wanderer', async (question) => (await settle(), wanderer(question)));
    const [one, other] = await Promise.all(
      [wanderer, later].map((bot) => simulate(barrel, { games: 12, bots: [bot, 'easy'], seed: 1 })),
    );
    assert.deepEqual([one, one.bots], [other, ['wanderer', 'easy']]);
    const tuning = { vary: { capacity: [4, 6] }, toward: { length: 3 }, games: 100, bots: [wanderer, 'easy'], seed: 1 };
    assert.equal((await tune(barrel, tuning)).games > 90, true);
    await assert.rejects(simulate(barrel, { bots: [wanderer, 'easy'], skill: true }), /"skill" compares levels/);
  });

  it('is told when its answer is no longer wanted', async () => {
    const stop = new AbortController();
    let signal;
    const asking = chooseMove(loadMatch(POSTING), 1, (question) => new Promise(() => ({ signal } = question)), {
      signal: stop.signal,
    });
    stop.abort('enough');
    await assert.rejects(asking, (reason) => reason === 'enough');
    assert.equal(signal.aborted, true);
  });

  it('keeps its name in a record, a code and a mangled post', () => {
    const names = {
      deepBlue2: 'deepBlue2',
      hard: 'own-hard',
      '': 'unnamed',
      '*my* <bot>: P1': 'my-bot-P1',
      name: 'name',
      猿: '猿',
    };
    for (const [given, kept] of Object.entries(names)) {
      const match = createMatch(barrel, { names: ['Ana', 'Bo'], bots: [named(given, () => 'done'), 'hard'] });
      for (const text of [match.toText(), match.toCode(), mailed(copied(markdown(match.toText())))]) {
        const loaded = loadMatch(text);
        assert.deepEqual(
          [loaded.botNames, loaded.bots],
          [
            [kept, 'hard', null],
            ['normal', 'hard', null],
          ],
        );
        assert.equal(loaded.toText(), match.toText());
      }
    }
    assert.throws(() => loadMatch('Game: barrel\nBot P2: hadr'), /level must be/);
  });

  for (const [bot, complaint] of FAILING) {
    it(`is reported as ${bot.displayName}, and a table plays on without it`, async () => {
      await assert.rejects(chooseMove(loadMatch(POSTING), 1, bot), { name: 'GameError', message: complaint });
      await assert.rejects(
        simulate(barrel, { bots: [bot, 'easy'], seed: 7 }),
        ({ message }) => complaint.test(message) && message.startsWith('Game 1 of the seed "7"'),
      );
      const table = sit(barrel, { tag: { record: POSTING, players: ['human', bot] } });
      while (table.match.toAct()[0] !== 0) await table.wait(100);
      const errors = table.news.filter(({ type }) => type === 'game-error');
      assert.equal(errors.length, 1);
      assert.match(errors[0].detail.message, complaint);
      assert.match(table.context.notice.cause, complaint);
      assert.ok(table.match.log().some(({ seat }) => seat === 1));
    });
  }

  it('sits down again at its saved game, and is missed by name where it is not given', async () => {
    let asked = 0;
    const tag = { players: ['human', named('idler', () => ++asked && 'done')] };
    const first = sit(barrel, { tag: { ...tag, record: 'Game: barrel\nOptions: players=2\nDice: next P1' } });
    await first.play(0, 'done');
    first.send({ type: 'leave' });
    const again = sit(barrel, { tag: { ...tag, record: 'Game: barrel\nOptions: players=2\nDice: next P1' } });
    assert.equal(again.match.toText(), first.match.toText());
    while (!asked) await again.wait(100);
    assert.ok(!again.news.some(({ type }) => type === 'game-error'));

    const elsewhere = sit(barrel, { tag: { record: first.match.toText(), save: 'off' } });
    while (elsewhere.match.toAct()[0] !== 0) await elsewhere.wait(100);
    assert.match(elsewhere.context.notice.cause, /"idler" is named in the record, but was not given/);
  });
});
