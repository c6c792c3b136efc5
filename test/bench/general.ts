import { barrel, simulate } from 'monkey-games';
import { generalBot } from 'monkey-games/kit';
import { ur } from '../../examples/ur/src/game.js';
import { withMargin } from './strength.js';
import { FULL, table, verdict } from './support.js';

/** Each seed is played from both seats, and a draw counts half. */
async function contest(game, options, games, first, second) {
  const pairs = [];
  for (let index = 0; index < games / 2; index++) {
    let score = 0;
    for (const [seat, bots] of [
      [first, second],
      [second, first],
    ].entries()) {
      const { wins, draws } = await simulate(game, { options, bots, games: 1, seed: `bench ${index}` });
      score += 50 * (wins[seat] + draws / 2);
    }
    pairs.push(score);
  }
  return withMargin(pairs);
}

export async function general() {
  const row = table('The general bot', 'game', 'level', 'against', 'games', 'score', 'target');
  const rungs = [
    [ur, {}, 'easy', 'random', 400],
    [ur, {}, 'normal', 'random', 400, 90],
    [ur, {}, 'normal', 'easy', 200],
    [ur, {}, 'hard', 'normal', 100],
    [barrel, { players: 2 }, 'normal', 'random', 200],
    [barrel, { players: 2 }, 'normal', 'normal', 200],
  ];
  for (const [game, options, level, rival, most, target] of rungs) {
    const games = FULL ? most : most / 25;
    const { score, text } = await contest(game, options, games, generalBot(game, level), rival);
    row(game.id, level, rival, games, text, target ? verdict(score >= target, target) : '');
  }
}
