import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { chooseMove } from '../../../machines/core/choose-move.js';
import { playOut } from '../../../machines/core/playout.js';
import { atOnce } from '../../../machines/core/slices.js';
import { say } from '../../../machines/lang/say.js';
import { createMatch, loadFrom, openRecord } from '../../../machines/record/index.js';
import { duel } from '../support/duel.js';

const lines = (match, seat) => match.log(seat).map(({ seat: mover, move }) => `${mover} ${duel.format(move)}`);

/** Plays rounds of a match that banks by itself, and gives the dice so far. */
function rolls(match, rounds) {
  for (let round = 0; round < rounds; round++) for (const seat of [0, 1]) assert.ok(match.play(seat, 'bid 0').ok);
  return match.log().flatMap(({ move }) => move.die ?? []);
}
const long = (seed) => createMatch(duel, { seed, options: { rounds: 9999, banks: true } });

describe('play', () => {
  it('never throws, and changes nothing, whatever it is given', () => {
    const match = createMatch(duel);
    const view = match.view(0);
    const hostile = new Proxy({}, { get: () => assert.fail('looked at') });
    const moves = fc.oneof(
      fc.anything(),
      fc.constant(hostile),
      fc.record({ type: fc.constantFrom('bid', 'seal', 'reveal', 'replace'), chips: fc.string() }),
    );
    const refused = (seat, move) => assert.match(match.play(seat, move).message, /\w/);
    fc.assert(fc.property(fc.oneof(fc.constant(0), fc.anything()), moves, refused), { seed: 1, numRuns: 500 });
    assert.equal(match.view(0), view);
  });

  for (const [seat, move, code, message] of [
    [0, 'bod 3', 'not-understood', '"bod 3" is not a move. Did you mean "bid"?'],
    [0, 'bid many', 'not-understood', '"bid many" is not a move. Write "bid (a number from 0 to 99)".'],
    [0, ' ; ', 'not-understood', 'No move was given.'],
    [0, 'bid 1;'.repeat(2000), 'not-understood', "A move's text may have at most 10000 characters."],
    [2, 'bid 1', 'no-such-seat', 'This game has 2 players, and no seat 2 (P3).'],
    [0, 'bank', 'not-now', 'Not now: bids are due.'],
    [0, 'bid 1; bid 2', 'not-your-turn', 'At "bid 2": You have no bid to make.'],
  ]) {
    it(`refuses, whole: ${message}`, () => {
      const match = createMatch(duel);
      const { key, values, ...released } = match.play(seat, move);
      assert.deepEqual(released, { ok: false, code, message });
      assert.equal(say({ key, values }), message);
      assert.deepEqual([match.log(), match.toAct()], [[], [0, 1]]);
    });
  }

  it('takes back the dice too when a later move of the same text is refused', () => {
    const match = createMatch(duel, { seed: 1 });
    match.play(1, 'bid 0');
    assert.equal(match.play(0, 'bid 1; bank; bank').ok, false);
    assert.deepEqual(lines(match, 1), ['1 bid 0']);
    assert.ok(match.play(0, 'BID 1; Bank').ok);
  });

  it('shows a secret move to its own seat alone', () => {
    const match = createMatch(duel);
    match.play(0, 'bid 4');
    assert.deepEqual([lines(match, 0), lines(match, 1), lines(match)], [['0 bid 4'], ['0 bid ?'], ['0 bid ?']]);
  });

  it('takes an event sent to the actor through the record', () => {
    const match = createMatch(duel);
    match.actor.send({ type: 'bid', chips: 2, seat: 0 });
    assert.deepEqual([lines(match, 0), match.actor.getSnapshot().context.bids], [['0 bid 2'], [2, -1]]);
  });
});

describe('dice', () => {
  it('are the same for a seed in every release', () => {
    assert.equal(rolls(long('demo'), 12).join(''), '264252511254');
  });

  it('treat a number and its digits as one seed, and differ by seed or with none', () => {
    assert.deepEqual(rolls(long(7), 30), rolls(long('7'), 30));
    assert.notDeepEqual(rolls(long(7), 30), rolls(long(8), 30));
    assert.notDeepEqual(rolls(long(), 30), rolls(long(), 30));
  });

  it('are changed by neither an undo nor a reload, and the record never holds the seed', () => {
    const match = long('a-private-seed');
    rolls(match, 5);
    match.undo();
    match.play(1, 'bid 1');
    assert.doesNotMatch(match.toText(), /private/);
    const reloaded = loadFrom([duel], match.toText(), { seed: 'a-private-seed' });
    assert.deepEqual(rolls(reloaded, 15), rolls(long('a-private-seed'), 20));
  });

  it('are fair, and do not depend on the roll before', () => {
    const dice = rolls(long('fair'), 3601);
    const pairs = Array(36).fill(0);
    dice.slice(1).forEach((die, index) => pairs[6 * (dice[index] - 1) + die - 1]++);
    const chiSquared = pairs.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
    assert.ok(chiSquared < 66.6, `${chiSquared} is past the 0.1% point for 35 degrees of freedom`);
  });

  it('wait to be told when they are manual', () => {
    const match = createMatch(duel, { dice: 'manual' });
    rolls(match, 1);
    assert.deepEqual(match.toAct(), ['chance']);
    assert.ok(match.play('chance', 'roll 4').ok);
  });
});

describe('undo and subscribe', () => {
  it('take back a move with the chance and automatic moves after it, on a new actor', () => {
    const match = long(1);
    assert.equal(match.undo(), false);
    rolls(match, 1);
    const { actor } = match;
    assert.equal(match.log().length, 4);
    assert.equal(match.undo(), true);
    assert.deepEqual([lines(match, 0), match.toAct()], [['0 bid 0'], [1]]);
    assert.notEqual(match.actor, actor);
    assert.ok(match.actor.getSnapshot().matches('round.bidding'));
  });

  it('tell each change once, unbound, until ended, even past a listener that throws', (test) => {
    const logged = test.mock.method(console, 'error', () => {});
    const match = long(1);
    const { subscribe } = match;
    const seen = [];
    subscribe(() => assert.fail('a bug in the page'));
    const end = subscribe(() => seen.push(match.view().round));
    rolls(match, 1);
    match.play(0, 'bank');
    match.undo();
    end();
    match.undo();
    assert.deepEqual([seen, logged.mock.callCount()], [[1, 2, 1], 4]);
  });
});

describe('resigning', () => {
  it('gives a game of two to the other seat, and is never listed', () => {
    const match = createMatch(duel);
    assert.ok(match.legalMoves(0).every(({ type }) => type === 'bid'));
    assert.ok(match.play(0, 'resign').ok);
    assert.deepEqual(
      [match.result, match.toAct(), match.legalMoves(1)],
      [{ winners: [1], reason: 'resigned' }, [], []],
    );
    assert.deepEqual(loadFrom([duel], match.toText()).result, match.result);
    match.undo();
    assert.equal(match.result, undefined);
  });

  it('gives the seat to a bot among more, as does replacing an absent player', () => {
    const match = createMatch(duel, { options: { players: 3 } });
    assert.ok(match.play(1, 'resign').ok);
    assert.equal(match.play(1, 'resign').code, 'already-done');
    assert.ok(match.play(0, 'replace P3').ok);
    assert.deepEqual([match.result, match.bots], [undefined, [null, 'normal', 'normal']]);
    assert.equal(createMatch(duel).play(0, 'replace P2').code, 'not-allowed');
  });
});

describe('setting up', () => {
  for (const [setup, message] of [
    [{ names: ['a', 'b', 'c'] }, 'There are 3 names for 2 players.'],
    [{ names: ['a'.repeat(61)] }, /^P1's name must be text of at most 60/],
    [{ bots: [null, 'expert'] }, 'A bot\'s level must be random, easy, normal or hard, not "expert".'],
    [{ dice: 'loaded' }, 'The dice must be auto or manual, not "loaded".'],
    [{ seed: {} }, /^The seed must be/],
    [{ option: {} }, 'There is no setting "option". Did you mean "options"?'],
    [null, 'The settings must be an object, not null.'],
  ]) {
    it(`refuses ${JSON.stringify(setup).slice(0, 30)}`, () =>
      assert.throws(() => createMatch(duel, setup), { name: 'GameError', message }));
  }

  it('keeps a name on one line', () => {
    assert.deepEqual(createMatch(duel, { names: [' Ana\nP2: resign '] }).names, ['Ana P2: resign', 'P2']);
  });
});

describe('bots', () => {
  it('choose by their seed, pass out of turn, and have nothing to choose without a move', async () => {
    const match = createMatch(duel, { options: { chips: 99 } });
    const choose = (seed) => chooseMove(match, 0, 'random', { seed });
    assert.deepEqual(await choose(1), await choose(1));
    assert.notDeepEqual(await choose(1), await choose(2));
    match.play(0, 'bid 1');
    assert.equal(await choose(1), undefined);
    match.play(1, 'bid 0');
    assert.equal(await chooseMove(match, 1, 'normal'), undefined);
    await assert.rejects(chooseMove(match, 5), { name: 'GameError' });
  });

  it('play in a simulation as they would in a match of the same seed', async () => {
    const match = createMatch(duel, { seed: 'same' });
    const simulated = [];
    const onMove = (seat, move) => simulated.push({ seat, move });
    atOnce(playOut(duel, { options: match.view().options, bots: ['normal', 'normal'], seed: 'same', onMove }));
    for (const { seat } of simulated) if (seat !== 'chance') match.play(seat, await chooseMove(match, seat, 'normal'));
    assert.deepEqual(match.record.entries, simulated);
  });
});

it('refuses a move past the limit, so that its record always opens', () => {
  const { record } = createMatch(duel, { options: { rounds: 100_000 } });
  const round = [
    [0, 'bid 0'],
    [1, 'bid 0'],
    ['chance', 'roll 1'],
    [0, 'bank'],
  ].map(([seat, text]) => ({ seat, move: duel.parse(text)[0] }));
  const match = openRecord({ ...record, entries: Array(62_500).fill(round).flat() });
  assert.equal(match.play(0, 'bid 0').code, 'too-long');
});
