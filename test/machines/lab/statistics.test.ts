import assert from 'node:assert/strict';
import { test } from 'node:test';
import { atOnce } from '../../../machines/core/slices.js';
import { changesOf, Pairing, swapsOf } from '../../../machines/lab/pairing.js';
import { planOf } from '../../../machines/lab/plan.js';
import { Player } from '../../../machines/lab/player.js';
import { Moments, ratioInterval, studentT, wilson } from '../../../machines/lab/statistics.js';
import { duel } from '../support/duel.js';
import { dice, duelMeasures } from './support.js';

const near = (actual, expected, within) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not within ${within} of ${expected}`);

test('intervals agree with the contests', () => {
  for (const [freedom, t] of [
    [1, 12.706],
    [6, 2.447],
    [10, 2.228],
    [30, 2.042],
    [1000, 1.962],
  ])
    near(studentT(freedom), t, 0.002);
  near(wilson(0.5, 100).low, 0.4038, 0.0001);
  near(wilson(0, 20).high, 0.1611, 0.0001);
  assert.equal(wilson(1, 20).high, 1);
});

function intervalOf(games, spec) {
  const moments = new Moments(2);
  for (const game of games) moments.add(game);
  return ratioInterval(moments, games.length, spec);
}

test("a mean has Student's interval, and one game gives none", () => {
  const { value, low, high } = intervalOf(
    [2, 4, 6, 8].map((amount) => [amount, 1]),
    { unit: 'number' },
  );
  assert.equal(value, 5);
  near(low, 0.892, 0.001);
  near(high, 9.108, 0.001);
  assert.deepEqual(intervalOf([[3, 1]], { unit: 'number' }), { value: 3, low: null, high: null });
});

const TRUTHS = [
  ['a share', 'share', 0.3, (random) => [Number(random.below(10) < 3), 1]],
  ['a mean', 'number', 3.5, (random) => [random.below(6) + 1, 1]],
  // All the counts of one game fall the same way, so they are far from independent.
  [
    'a share of many counts a game',
    'share',
    0.5,
    (random, counts = 1 + random.below(9)) => [counts * random.below(2), counts],
  ],
];

for (const [name, unit, truth, play] of TRUTHS) {
  test(`the interval of ${name} holds the truth about 19 times in 20`, () => {
    const random = dice(name);
    let held = 0;
    for (let trial = 0; trial < 2000; trial++) {
      const { low, high } = intervalOf(
        Array.from({ length: 100 }, () => play(random)),
        { unit },
      );
      if (low <= truth && truth <= high) held++;
    }
    near(held / 2000, 0.95, 0.02);
  });
}

// Trials draw on one stock of real games. On the very same seeds identical variants play identical games, and are
// never called different: so here each side has its own, as when a change upsets the dice and nothing else.
const player = new Player(duelMeasures, planOf(duel, { seed: 'stock', options: { rounds: 5, chips: 30 } }));
const { catalogue } = player.contests[0];
const stock = atOnce(player.play({ first: 1, count: 1500 })).map(([sample]) => sample);
const swaps = Array.from({ length: 200 }, (_, index) => swapsOf(index + 1));

function compare(random, games, variants) {
  const pairings = variants.map(() => new Pairing(catalogue, catalogue));
  for (let game = 0; game < games; game++) {
    const baseline = random.pick(stock);
    pairings.forEach((pairing, at) => pairing.add(baseline, random.pick(variants[at]), swaps[game]));
  }
  return changesOf(pairings).flat();
}

for (const [name, variants, trials] of [
  ['identical variants are', [stock], 1000],
  ['a sweep over identical variants is', [stock, stock, stock], 500],
]) {
  test(`${name} called different about one time in twenty`, (t) => {
    const random = dice(name);
    let alarms = 0;
    let naive = 0;
    for (let trial = 0; trial < trials; trial++) {
      const changes = compare(random, 50, variants);
      if (changes.some(({ beyondNoise }) => beyondNoise)) alarms++;
      if (changes.some(({ low, high }) => low > 0 || high < 0)) naive++;
    }
    t.diagnostic(`${alarms} of ${trials}; reading each interval alone, ${naive}`);
    near(alarms / trials, 0.05, 0.025);
    assert.ok(naive / trials > 0.15);
  });
}

test('a planted advantage is found, and its interval holds it', (t) => {
  const wins = (sample) => sample.values[2 * catalogue.places.get('wins.0')];
  const mean = (samples) => samples.reduce((sum, sample) => sum + wins(sample), 0) / samples.length;
  const favoured = stock.filter((sample, at) => wins(sample) === 1 || at % 3 === 0);
  const planted = mean(favoured) - mean(stock);
  const random = dice('planted');
  const changes = Array.from({ length: 100 }, () => compare(random, 200, [favoured]).find(({ id }) => id === 'wins.0'));
  const found = changes.filter(({ beyondNoise }) => beyondNoise).length;
  t.diagnostic(`${planted.toFixed(3)} found in ${found} of 100`);
  assert.ok(found >= 90);
  assert.ok(changes.filter(({ low, high }) => low <= planted && planted <= high).length >= 88);
});
