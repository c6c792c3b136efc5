import { resolveOptions } from '../../dist/machines/core/resolve-options.js';
import { FULL, GAMES, play, quickOptions, table, verdict } from './support.js';

/** The mean of some percentages, and its 95% margin. */
export function withMargin(scores) {
  const score = scores.reduce((sum, one) => sum + one) / scores.length;
  const variance = scores.reduce((sum, one) => sum + (one - score) ** 2, 0) / (scores.length - 1);
  return { score, text: `${score.toFixed(1)}% ± ${(1.96 * Math.sqrt(variance / scores.length)).toFixed(1)}` };
}

/** The first bot's score, with a draw as half, and its 95% margin. Each seed is played from both seats. */
export function contest(game, options, games, first, second) {
  const pairs = Array.from({ length: games / 2 }, (_, index) => {
    const scores = [0, 1].map((seat) => {
      const bots = seat ? [second(), first()] : [first(), second()];
      const { winners = [] } = play(game, { options, bots, seed: `bench/${index}` }).result ?? {};
      return winners.length === 1 ? Number(winners[0] === seat) : 0.5;
    });
    return 50 * (scores[0] + scores[1]);
  });
  return withMargin(pairs);
}

/** What `hard` must score against `normal`. */
export const HARD_TARGET = { jungle: 65, barrel: 58, battle: 65 };

export function ladder() {
  const games = FULL ? 400 : 40;
  const row = table(`The ladder, over ${games} games a rung`, 'game', 'rung', 'score', 'target');
  for (const game of GAMES) {
    const rungs = [
      ['easy', 'random', 85],
      ['normal', 'easy', 70],
      ['hard', 'normal', HARD_TARGET[game.id]],
    ];
    for (const [upper, lower, target] of rungs) {
      const { score, text } = contest(
        game,
        quickOptions(game),
        games,
        () => upper,
        () => lower,
      );
      row(game.id, `${upper} against ${lower}`, text, verdict(score >= target, `${target}%`));
    }
  }
}

export async function tricks() {
  const row = table('Hard against one trick', 'game', 'trick', 'games', "hard's score", 'target');
  for (const game of GAMES) {
    // In Poo Fling King the tricks are patterns of bids in an even fight, where the best possible is about half.
    const target = game.id === 'jungle' ? 47 : 70;
    for (const { name, options, games, bot } of (await import(`./tricks/${game.id}.js`)).tricks) {
      const sample = FULL ? games : 2 * Math.ceil(games / 20);
      const { score, text } = contest(game, resolveOptions(game.optionRules, options), sample, () => 'hard', bot);
      row(game.id, name, sample, text, verdict(score >= target, `${target}%`));
    }
  }
}

/** A variant of each game that its bots were not tuned on. */
const DESIGNS = {
  jungle: { stamina: 10, treeCost: 2, fightRounds: 3, ruins: true, foods: { nut: { poo: 5 } } },
  barrel: { capacity: 14, monkeysPerWeek: 4, barrelCost: 5 },
  battle: {
    map: 'WW..#...^.EE/WW.^..#...EE/WW...B....EE/WW.#..^...EE/WW..^...#.EE',
    armies: { militia: 3, knight: 2, storm: 2, mage: 1, general: 1 },
    squads: { militia: { attack: 3, defence: 2 }, knight: { move: 2 } },
  },
};

export function elsewhere() {
  const games = FULL ? 600 : 36;
  const row = table(
    `One hard bot among normal ones, over ${games} games`,
    'game',
    'table',
    "hard's share",
    'even share',
  );
  for (const game of GAMES) {
    const crowds = 'players' in game.optionRules.declared ? [3, 4] : [];
    for (const given of [...crowds.map((players) => ({ players })), DESIGNS[game.id]]) {
      const options = quickOptions(game, given);
      const seats = game.seats(options);
      const shares = Array.from({ length: games }, (_, seed) => {
        const bots = Array.from({ length: seats }, (__, seat) => (seat === seed % seats ? 'hard' : 'normal'));
        const { winners } = play(game, { options, bots, seed: `bench/${seed}` }).result;
        return winners.length ? winners.includes(seed % seats) / winners.length : 1 / seats;
      });
      const name = given.players ? `${seats} players` : "a designer's variant";
      row(game.id, name, withMargin(shares.map((share) => 100 * share)).text, `${(100 / seats).toFixed(1)}%`);
    }
  }
}
