import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { barrel, simulate, tune } from '../../../machines/index.js';

const BASE = { options: { players: 2, lastWeek: 3 }, games: 200, seed: 1, cores: 1 };

/** Both bots barrel their monkeys in week 1, so 8 takes `monkeysPerWeek` of 4, or a `capacity` that holds no more. */
const AIMS = { vary: { monkeysPerWeek: [1, 12], capacity: [1, 12] }, toward: { 'barrelled.1': 8 } };

describe('tune', () => {
  it('finds a known answer among more settings than it has games for, and confirms three with margins', async () => {
    const progress = [];
    const tuned = await tune(barrel, { ...BASE, ...AIMS, onProgress: ({ done }) => progress.push(done) });
    assert.deepEqual([tuned.reached, tuned.settings, tuned.best.length], [true, 144, 3]);
    assert.ok(tuned.games <= 200);
    assert.equal(progress.at(-1), 200);
    const [{ options, estimates }] = tuned.best;
    assert.deepEqual([estimates[0].low, estimates[0].high], [8, 8]);
    const again = await simulate(barrel, { options, games: 20, seed: 'other', cores: 1 });
    assert.equal(again.estimates.find(({ id }) => id === 'barrelled.1').value, 8);
  });

  it('gives the same for the same seed, however the aims are written', async () => {
    const typed = {
      vary: { monkeysPerWeek: '1..12', capacity: { min: 1, max: 12 } },
      toward: { 'Barrelled.1': ' 8 ' },
    };
    assert.deepEqual(await tune(barrel, { ...BASE, ...typed }), await tune(barrel, { ...BASE, ...AIMS }));
  });

  it('says so when no setting reaches the target, and names the nearest', async () => {
    const tuned = await tune(barrel, {
      ...BASE,
      vary: { monkeysPerWeek: [1, 3] },
      toward: { 'barrelled.1': 'over 50' },
    });
    assert.equal(tuned.reached, false);
    assert.match(tuned.verdict, /^No setting .* nearest is monkeysPerWeek=3/);
  });

  it('stops when told to', async () => {
    const stop = new AbortController();
    const running = tune(barrel, {
      ...BASE,
      ...AIMS,
      games: 50_000,
      signal: stop.signal,
      onProgress: () => stop.abort(),
    });
    await assert.rejects(running, { name: 'AbortError' });
  });

  const six = Object.fromEntries(
    Object.keys(barrel.optionRules.declared)
      .slice(1, 7)
      .map((name) => [name, [1, 2]]),
  );
  for (const [aims, cause] of [
    [{ vary: {} }, /"vary" must name 1 to 5/],
    [{ vary: six }, /1 to 5.*not 6/],
    [{ vary: { capcity: [1, 4] } }, /Did you mean "capacity"/],
    [{ vary: { capacity: [0, 4] } }, /"capacity".*not 0/],
    [{ vary: { players: [2, 4] } }, /"players" cannot be tuned/],
    [{ toward: { lenght: 5 } }, /Did you mean "length"/],
    [{ toward: { 'wins.0': 50 } }, /is a share/],
    [{ toward: { length: '50%' } }, /no percentage/],
    [{ toward: { length: 'short' } }, /like 50%.*not "short"/],
    [{ games: 10 }, /100 at least/],
  ])
    it(`refuses ${JSON.stringify(aims)}`, () =>
      assert.rejects(tune(barrel, { ...BASE, ...AIMS, ...aims }), { name: 'GameError', message: cause }));
});
