// A setting is hidden, and its figures become the targets. Does the search find it, and does a full grid with five times the games?
import { barrel, battle, jungle, simulate, tune } from '../../dist/machines/index.js';
import { withValue } from '../../dist/machines/lab/sweep.js';
import { FORD, ORCHARD } from '../machines/support/content.js';
import { FULL, table, verdict } from './support.js';

const GAMES = 1000;

/** In each, no other setting has the same figures as the planted one. */
const CASES = [
  {
    game: barrel,
    options: { players: 2 },
    vary: { lastWeek: [2, 7], monkeysPerWeek: [1, 6], capacity: [8, 14] },
    planted: [3, 4, 12],
    figures: ['length', 'barrelled.1', 'barrelled.2'],
  },
  {
    game: jungle,
    options: {
      ...ORCHARD,
      deck: ['T....T/.G.R../TT..G./TB.G../..JJ.T/.G..TT', 'G....T/...RG./TT..N./TG..../..JJ.G/....TT'],
    },
    vary: { stamina: [2, 7], 'foods.mango.poo': [1, 12] },
    planted: [5, 8],
    figures: ['meals.mango', 'poo.0', 'poo.1'],
  },
  {
    game: battle,
    options: FORD,
    vary: { 'squads.archer.range': [1, 3], 'armies.archer': [0, 3], rounds: [2, 6] },
    planted: [2, 3, 4],
    figures: ['kills.archer', 'losses.archer', 'length'],
  },
];

const span = ([least, most]) => Array.from({ length: most - least + 1 }, (_, step) => least + step);

const gridOf = (vary) =>
  Object.values(vary).reduce((cells, ends) => cells.flatMap((cell) => span(ends).map((own) => [...cell, own])), [[]]);

async function figuresAt({ game, options: given, vary, figures }, cell, games, seed) {
  const options = Object.keys(vary).reduce((all, path, axis) => withValue(all, path, cell[axis]), given);
  const { estimates } = await simulate(game, { options, games, seed, cores: games < 200 ? 1 : undefined });
  return figures.map((id) => estimates.find((own) => own.id === id)?.value ?? 0);
}

/** Every setting has the same number of games, and the one whose figures are relatively nearest wins. */
async function byGrid(one, targets, seed) {
  const cells = gridOf(one.vary);
  let best = { miss: Infinity };
  for (const cell of cells) {
    const figures = await figuresAt(one, cell, Math.ceil((5 * GAMES) / cells.length), `${seed}/${cell}`);
    const miss = Math.hypot(...figures.map((value, at) => value / targets[at] - 1));
    if (miss < best.miss) best = { miss, cell };
  }
  return best.cell;
}

export async function tuning() {
  const row = table(
    'Finding a planted setting',
    ...['game', 'settings', 'trials', `tune, ${GAMES} games`, `full grid, ${5 * GAMES} games`, 'target'],
  );
  for (const one of CASES) {
    const { game, options, vary, planted, figures } = one;
    const targets = await figuresAt(one, planted, 2000, 'planted');
    const toward = Object.fromEntries(figures.map((id, at) => [id, targets[at]]));
    const trials = FULL ? 10 : 3;
    const found = [0, 0];
    for (let seed = 0; seed < trials; seed++) {
      const { best } = await tune(game, { options, vary, toward, games: GAMES, seed });
      found[0] += `${Object.values(best[0].setting)}` === `${planted}`;
      found[1] += `${await byGrid(one, targets, seed)}` === `${planted}`;
    }
    row(game.id, gridOf(vary).length, trials, ...found, verdict(found[0] >= Math.max(1, found[1]), 'as often'));
  }
}
