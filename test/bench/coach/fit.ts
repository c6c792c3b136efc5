// npm run build:library && node --import tsx test/bench/coach/fit.ts [jungle | battle]
// Prints the weights for each coach's chances.ts. Its seeds begin with `fit/`, and the benchmark's with `bench/`.
import { features as battleFeatures } from '../../../dist/machines/battle/coach/chances.js';
import { battle, jungle } from '../../../dist/machines/index.js';
import { features as jungleFeatures, settled } from '../../../dist/machines/jungle/coach/chances.js';
import { softmax, weighted } from '../../../dist/machines/review/odds.js';
import { played, positions } from './games.js';

/** Solves linear equations, each a row that ends in its constant. */
function solve(rows) {
  rows.forEach((pivot, at) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const times = row[at] / pivot[at];
      pivot.forEach((value, column) => (row[column] -= times * value));
    }
  });
  return rows.map((row, at) => row.at(-1) / row[at]);
}

/** The weights under which the results were likeliest, by Newton's method. A sample has `features` and `shares` by seat. */
function fit(samples) {
  let weights = samples[0].features[0].map(() => 0);
  for (let pass = 0; pass < 10; pass++) {
    const rows = weights.map((_, at) => [...weights.map((__, column) => +(column === at)), 0]);
    for (const { features, shares } of samples) {
      const chances = softmax(features.map((own) => weighted(own, weights)));
      const means = weights.map((_, at) => features.reduce((sum, own, seat) => sum + own[at] * chances[seat], 0));
      features.forEach((own, seat) =>
        rows.forEach((row, at) => {
          row[weights.length] += (shares[seat] - chances[seat]) * own[at];
          means.forEach((mean, column) => (row[column] += chances[seat] * own[at] * (own[column] - mean)));
        }),
      );
    }
    weights = solve(rows).map((step, at) => weights[at] + step);
  }
  return weights.map((weight) => +weight.toPrecision(3));
}

function* sampled(game, tables) {
  for (const table of tables) {
    for (let seed = 0; seed < table.games; seed++) {
      const record = played(game, table, `fit/${seed}`);
      for (const walker of positions(game, record, table.every, seed)) yield { walker, shares: record.shares };
    }
  }
}

const [NORMAL, HARD] = ['normal', 'hard'].map((level) => [level, level]);

const FITS = {
  jungle() {
    const samples = [];
    for (const { walker, shares } of sampled(jungle, [
      { bots: HARD, preset: 'quick', games: 1000, every: 10 },
      { bots: NORMAL, preset: 'quick', games: 1000, every: 10 },
      { bots: [...NORMAL, 'normal'], preset: 'quick', games: 400, every: 15 },
      { bots: NORMAL, games: 400, every: 30 },
    ]))
      if (!walker.position.round) samples.push({ features: jungleFeatures(settled(walker)), shares });
    return fit(samples);
  },
  battle() {
    const samples = { marching: [], attacking: [] };
    for (const { walker, shares } of sampled(battle, [
      { bots: HARD, preset: 'quick', games: 400, every: 4 },
      { bots: NORMAL, preset: 'quick', games: 1000, every: 12 },
      { bots: NORMAL, games: 400, every: 25 },
    ])) {
      const { phase, position } = walker;
      const stage = phase.endsWith('Moves') ? 'marching' : phase.endsWith('choosing') && 'attacking';
      if (!stage) continue;
      const own = battleFeatures(position);
      samples[stage].push({ features: [own, own.map(() => 0)], shares: position.turn ? shares.toReversed() : shares });
    }
    const outlooks = samples.attacking.map(({ features, shares }) => ({ features: [[features[0][0]], [0]], shares }));
    return { marching: fit(samples.marching), attacking: fit(samples.attacking), slope: fit(outlooks)[0] };
  },
};

for (const id of process.argv[2] ? [process.argv[2]] : Object.keys(FITS)) console.log(id, JSON.stringify(FITS[id]()));
