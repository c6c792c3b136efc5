// What holds for a review of any game.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { review as barrelReview } from '../../../machines/barrel/index.js';
import { barrel, battle, createMatch, jungle, review } from '../../../machines/index.js';
import { coach } from '../../../machines/jungle/coach/index.js';
import { openRecord } from '../../../machines/record/index.js';
import { reviewWith } from '../../../machines/review/review.js';
import { botGame } from '../record/support.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const near = (one, other) => assert.ok(Math.abs(one - other) < 1e-9, `${one} is not ${other}`);
const opened = (record, count) =>
  openRecord({ ...record, entries: record.entries.slice(0, count) }, { dice: 'manual' });

const GAMES = [
  [jungle, { options: { cards: 3 } }],
  [jungle, { options: { cards: 3, players: 3, fightRounds: 2, startingPoo: 5, ruins: true, spiderMonkey: true } }],
  [barrel, { level: 'easy', options: { players: 2 } }],
  [barrel, { options: { players: 7, lastWeek: 2, capacity: 4 } }],
  [barrel, { preset: 'nomic', options: { players: 2, capacity: 5 }, maxMoves: 50 }],
  [battle, { level: 'easy', options: { rounds: 2, retreats: 'automatic' } }],
  [battle, { options: { map: 'WW.B.EE/WW.^.EE', setup: ['West knight b1', 'East mage f1'], rounds: 4 } }],
];

describe('a review', () => {
  for (const [game, setup] of GAMES) {
    it(`of ${game.id} with ${JSON.stringify(setup.options)} has a chance for each entry, and legal advice`, async () => {
      const record = botGame(game, setup);
      const match = opened(record);
      const { chances, moments, skill } = await review(match);
      assert.equal(chances.length, match.log().length + 1);
      for (const row of chances) {
        near(sum(row), 1);
        assert.ok(row.length === match.names.length && row.every((chance) => chance >= 0 && chance <= 1), `${row}`);
      }
      for (const seat of match.result?.winners ?? []) near(chances.at(-1)[seat], 1 / match.result.winners.length);
      assert.notEqual(moments.length, 0);
      moments.forEach(({ index, seat, played, better, loss, reason }, place) => {
        assert.deepEqual([seat, played], [record.entries[index].seat, game.format(record.entries[index].move)]);
        assert.notEqual(better, played);
        assert.deepEqual(opened(record, index).play(seat, better), { ok: true });
        assert.ok(loss > 0 && loss <= (moments[place - 1]?.loss ?? 1));
        assert.match(reason, /^[A-Z](?!.*(undefined|NaN)).*\.$/);
      });
      skill.forEach((own, seat) => near(own, -sum(moments.filter((one) => one.seat === seat).map(({ loss }) => loss))));
    });
  }

  it('of a game with no moves has even chances, and after a resignation the result', async () => {
    for (const game of [jungle, battle]) {
      const match = createMatch(game, { dice: 'manual' });
      match.play(0, 'resign');
      const { chances, ...rest } = await review(match);
      near(chances[0][0], 0.5);
      assert.deepEqual([chances[1], rest], [[0, 1], { moments: [], luck: [0, 0], skill: [0, 0] }]);
    }
  });

  it('is the same for one seed, leaves the match alone, and is not upset if the match moves on', async () => {
    const match = opened(botGame(...GAMES[1]));
    const text = match.toText();
    const first = await review(match, { seed: 3 });
    assert.equal(match.toText(), text);
    assert.deepEqual(await review(match, { seed: 3, onProgress: ({ done }) => done % 9 || match.undo() }), first);
    assert.notEqual(match.toText(), text);
  });

  it('reports its progress, and stops at a signal', async () => {
    const match = opened(botGame(...GAMES[2]));
    const total = match.log().length;
    const heard = [];
    await review(match, { onProgress: (progress) => heard.push(progress) });
    assert.deepEqual(
      heard,
      match.log().map((_, index) => ({ done: index + 1, total })),
    );
    const stop = new AbortController();
    const onProgress = ({ done }) => (done === 3 ? stop.abort() : assert.ok(done < 3));
    await assert.rejects(review(match, { signal: stop.signal, onProgress }), { name: 'AbortError' });
  });

  it('samples a game that is longer than its coach studies, and still ends on the result', async () => {
    const match = opened(botGame(jungle, { level: 'easy', options: { cards: 20 } }));
    let asked = 0;
    const counting = (...given) => (asked++, coach.chances(...given));
    const { chances } = await reviewWith({ ...coach, span: 50, chances: counting }, match);
    assert.ok(match.log().length > 200 && asked <= 75, `${asked} of ${match.log().length}`);
    assert.equal(chances[match.log().length][match.result.winners[0]], 1);
  });

  it('says what is wrong with its arguments', async () => {
    const match = createMatch(jungle);
    for (const [asked, message] of [
      [() => review(), /needs a match/],
      [() => review(match.chair(0)), /needs a match/],
      [() => barrelReview(match), /no coach for Poo Fling King/],
      [() => review(match, null), /must be an object/],
      [() => review(match, { sead: 1 }), /Did you mean "seed"/],
      [() => review(match, { seed: {} }), /seed must be/],
      [() => review(match, { signal: true }), /"signal" must be an AbortSignal/],
      [() => review(match, { onProgress: 1 }), /"onProgress" must be a function/],
    ])
      await assert.rejects(asked, { name: 'GameError', message });
  });
});
