import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { isRetractable } from '../../../machines/core/chair.js';
import { advise, chooseMove } from '../../../machines/core/choose-move.js';
import { GAMES } from '../../../machines/games.generated.js';
import { barrel, battle, createMatch, GameError, jungle, loadMatch } from '../../../machines/index.js';
import { playAtRandom } from '../support/random-play.js';

const THROWING = 'Game: battle\nOptions: setup=West knight c5|East knight k5';
const POSTING = 'Game: barrel\nOptions: players=2\nDice: next P1';

const heardBy = (chair) => {
  const calls = [];
  const { subscribe } = chair;
  return { calls, end: subscribe((frames) => calls.push(frames)) };
};

/** Every value that can be got at through properties, getters and prototypes. */
function reachable(value, found = new Set()) {
  if (found.has(value) || value === Object.prototype || value === Function.prototype) return found;
  found.add(value);
  if (Object(value) !== value) return found;
  for (const key of Object.getOwnPropertyNames(value)) reachable(value[key], found);
  return found;
}

describe('a chair', () => {
  for (const game of GAMES) {
    it(`of ${game.id} answers as the match does for its seat, with a frame of plain JSON for each move`, () => {
      fc.assert(
        fc.property(fc.nat(), (seed) => {
          const match = createMatch(game, { seed });
          const twin = createMatch(game, { dice: 'manual' });
          const chairs = [match.chair(), match.chair(0), match.chair(1)];
          const heard = chairs.map(heardBy);
          const before = match.log().length;
          playAtRandom(match, seed, 80, () => {
            for (const chair of chairs) {
              const { seat } = chair;
              assert.deepEqual(
                [chair.game, chair.names, chair.view(), chair.log(), chair.toAct(), chair.result, chair.legalMoves()],
                [
                  game.id,
                  match.names,
                  match.view(seat),
                  match.log(seat),
                  match.toAct(),
                  match.result,
                  match.legalMoves(seat),
                ],
              );
            }
          });
          const frames = heard.map(({ calls }) => calls.flat());
          match.steps.forEach(({ seat, move }, index) => {
            twin.play(seat, move);
            if (index < before) return;
            const wanted = chairs.map((chair) => ({ entry: twin.log(chair.seat).at(-1), view: twin.view(chair.seat) }));
            assert.deepEqual(
              JSON.parse(JSON.stringify(wanted)),
              frames.map((own) => own.shift()),
            );
          });
          assert.deepEqual(frames, [[], [], []]);
        }),
        { seed: 1, numRuns: 4 },
      );
    });
  }

  it("promises the match's own answer, and never rejects", async () => {
    const match = loadMatch(POSTING);
    for (const move of ['dance', 'add 1', null, { type: 'add' }, 7])
      assert.deepEqual(await match.chair(0).play(move), match.play(0, move));
    assert.equal((await match.chair(1).play('buy')).code, 'not-your-turn');
    assert.equal((await match.chair().play('buy')).code, 'no-such-seat');
    assert.deepEqual([await match.chair(0).play('buy; add 1'), match.log().length], [{ ok: true }, 3]);
  });

  it('is refused for a seat that the game lacks', () => {
    for (const seat of [2, -1, 0.5, '0', 'chance', null])
      assert.throws(() => createMatch(battle).chair(seat), GameError, `${seat}`);
  });

  it('calls with no frames after an undo, goes on from there, and stops when it is told to', () => {
    const match = loadMatch(POSTING);
    const { calls, end } = heardBy(match.chair(1));
    match.play(0, 'buy; add 1');
    match.undo();
    match.play(0, 'add 1 x2');
    match.play(0, 'dance');
    end();
    match.play(0, 'add 1');
    assert.deepEqual(
      calls.map((frames) => frames.map(({ view }) => view.barrels[0].monkeys)),
      [[0, 1], [], [1, 2]],
    );
  });

  it('gives each listener every frame once and in order, when one of them answers with a move', () => {
    const match = loadMatch(POSTING);
    match.chair(0).subscribe(([{ entry }]) => entry.move.type === 'buy' && match.play(0, 'add 1'));
    const { calls } = heardBy(match.chair());
    match.play(0, 'buy');
    assert.deepEqual(
      calls.map((frames) => frames.map(({ entry }) => entry.move.type)),
      [['buy', 'add']],
    );
  });

  it("gives the same frames whatever a rival's secret is", () => {
    const framesOf = (text, secret) => {
      const match = loadMatch(text, { seed: 1 });
      const heard = [match.chair(0), match.chair()].map((chair) => ({ chair, ...heardBy(chair) }));
      assert.ok(match.play(1, secret).ok, secret);
      return heard.map(({ chair, calls }) => [calls, chair.view(), chair.log(), chair.legalMoves(), chair.toAct()]);
    };
    const hand = fc.constantFrom('rock', 'paper', 'scissors');
    fc.assert(
      fc.property(hand, (own) =>
        assert.deepEqual(framesOf(THROWING, `throw ${own}`), framesOf(THROWING, 'throw rock')),
      ),
      { seed: 1, numRuns: 10 },
    );

    // A rival's count shows only as a pile of tens, so any count within one pile is the same secret.
    const bidding = (poo) =>
      `Game: jungle\nOptions: cards=1, startingPoo=9|${poo}, starter=T....T/....../....../....../....../T....T\n` +
      'Dice: roll 6; roll 6; roll 1; roll 1\nP1: start a1\nP2: start f6\nDice: card 1\nP1: rotate 0; done\nP2: done\nP1: ready\nP2: ready';
    const withoutOptions = (frames) => JSON.stringify(frames, (key, value) => (key === 'options' ? undefined : value));
    fc.assert(
      fc.property(fc.integer({ min: 21, max: 30 }), fc.nat(21), (poo, bid) =>
        assert.equal(
          withoutOptions(framesOf(bidding(poo), `bid ${bid}`)),
          withoutOptions(framesOf(bidding(25), 'bid 7')),
        ),
      ),
      { seed: 1, numRuns: 30 },
    );
  });

  it("holds no rival's secret, no seed and no match, however it is searched", () => {
    const match = loadMatch(THROWING, { seed: 'hush' });
    match.play(1, 'throw scissors');
    const chair = match.chair(0, { hint: true, undo: true });
    const found = reachable([chair, chair.view(), chair.log(), heardBy(chair).end]);
    for (const secret of ['hush', 'scissors', match, match.key, match.steps]) assert.ok(!found.has(secret));
    assert.ok(reachable(match.chair(1).view()).has('scissors') && reachable(match).has('hush'));
  });

  it('gives hints and takes moves back only where its maker allows it', async () => {
    const match = loadMatch(POSTING);
    assert.deepEqual(['hint' in match.chair(0), 'undo' in match.chair(0)], [false, false]);
    const [mine, theirs] = [0, 1].map((seat) => match.chair(seat, { hint: true, undo: true }));
    const { move } = await mine.hint();
    assert.ok(mine.legalMoves().some((own) => barrel.format(own) === barrel.format(move)));
    await mine.play('buy');
    assert.deepEqual([await theirs.undo(), await mine.undo(), await mine.undo()], [false, true, false]);

    const thrower = loadMatch(THROWING).chair(0, { undo: true });
    await thrower.play('throw rock');
    assert.equal(await thrower.undo(), false);
    assert.deepEqual(Object.keys(match.chair(undefined, { hint: true, undo: true })), Object.keys(match.chair()));
  });

  it("hints with the hard bot's move for its own seat", async () => {
    const match = loadMatch(POSTING.replace('P1', 'P2'), { seed: 1 });
    const [easy, hard] = await Promise.all(['easy', 'hard'].map((level) => advise(match, 1, level)));
    assert.notDeepEqual(easy, hard);
    assert.deepEqual(await match.chair(1, { hint: true }).hint(), hard);
  });

  it('learns the result, and takes nothing back once there is one', async () => {
    const match = createMatch(barrel, { seed: 1, options: { players: 2 } });
    const chairs = [0, 1].map((seat) => match.chair(seat, { undo: true }));
    while (!match.result) {
      const [seat] = match.toAct();
      match.play(seat, await chooseMove(match, seat));
    }
    assert.deepEqual(chairs[0].result, match.result);
    const last = match.steps.at(-1);
    assert.ok(isRetractable(match.game, last, last.seat));
    assert.equal(await chairs[last.seat].undo(), false);
  });

  it('may take back only what its seat chose on the chart', () => {
    const { game, steps } = loadMatch(`${POSTING}\nP1: buy; resign`);
    const [, buying, resigning] = steps;
    assert.deepEqual(
      [buying, { ...buying, automatic: true }, resigning].map((step) => isRetractable(game, step, 0)),
      [true, false, false],
    );
  });
});

describe("a match's actor", () => {
  it('stands where the match does whenever it is first asked for, and follows from there', () => {
    const match = createMatch(jungle, { seed: 1 });
    playAtRandom(match, 1, 20);
    const { actor } = match;
    playAtRandom(match, 2, 20);
    assert.deepEqual([match.actor === actor, actor.getSnapshot().context], [true, match.referee.walker.position]);
  });
});
