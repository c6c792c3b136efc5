import { resolveOptions } from '../../dist/machines/core/resolve-options.js';
import { FULL, GAMES, play, quickOptions, table, verdict } from './support.js';

/** The first bot's score, with a draw as half, and its 95% margin. Each seed is played from both seats. */
function contest(game, options, games, first, second) {
  const pairs = Array.from({ length: games / 2 }, (_, index) => {
    const scores = [0, 1].map((seat) => {
      const bots = seat ? [second(), first()] : [first(), second()];
      const { winners = [] } = play(game, { options, bots, seed: `bench/${index}` }).result ?? {};
      return winners.length === 1 ? Number(winners[0] === seat) : 0.5;
    });
    return 50 * (scores[0] + scores[1]);
  });
  const score = pairs.reduce((sum, pair) => sum + pair) / pairs.length;
  const variance = pairs.reduce((sum, pair) => sum + (pair - score) ** 2, 0) / (pairs.length - 1);
  return { score, text: `${score.toFixed(1)}% ± ${(1.96 * Math.sqrt(variance / pairs.length)).toFixed(1)}` };
}

export function ladder() {
  const games = FULL ? 400 : 40;
  const row = table(`The ladder, over ${games} games a rung`, 'game', 'rung', 'score', 'target');
  for (const game of GAMES) {
    const rungs = [
      ['easy', 'random', 85],
      ['normal', 'easy', 70],
      ['hard', 'normal', game.id === 'barrel' ? 58 : 65],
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
