import { COACHES } from '../../../dist/machines/games.generated.js';
import { keyOf, Random } from '../../../dist/machines/core/random.js';
import { atOnce } from '../../../dist/machines/core/slices.js';
import { createMatch, review } from '../../../dist/machines/index.js';
import { FULL, table, verdict, whole } from '../support.js';
import { BLUNDERS } from './blunders.js';
import { played, positions } from './games.js';

const among = (levels, games, every, preset) => ({ bots: levels.split(' '), games, every, preset });

/** Who plays, how many games, and how many entries lie between the positions that are asked about. */
const TABLES = {
  jungle: [
    among('hard hard', 1500, 12, 'quick'),
    among('normal normal', 1500, 12, 'quick'),
    among('normal normal normal', 500, 40, 'quick'),
  ],
  barrel: [
    among('hard hard', 400, 6),
    among('normal normal', 400, 6),
    among('hard normal normal', 400, 12),
    among('hard hard hard', 200, 12),
  ],
  battle: [among('hard hard', 400, 8, 'quick'), among('normal normal', 1500, 24, 'quick')],
};

/** Fewer games than this say little about a tenth. */
const LEAST_GAMES = 100;

function calibration(coach) {
  const { game } = coach;
  const tenths = Array.from({ length: 10 }, () => ({ said: 0, won: 0, count: 0, games: new Set() }));
  for (const setting of TABLES[game.id]) {
    for (let seed = 0; seed < setting.games / (FULL ? 1 : 20); seed++) {
      const record = played(game, setting, `bench/${seed}`);
      for (const walker of positions(game, record, setting.every, seed)) {
        atOnce(coach.chances(walker, new Random(keyOf(seed)))).forEach((chance, seat) => {
          const tenth = tenths[Math.min(9, Math.floor(chance * 10 + 1e-9))];
          tenth.said += chance;
          tenth.won += record.shares[seat];
          tenth.count++;
          tenth.games.add(`${setting.bots} ${seed}`);
        });
      }
    }
  }
  const row = table(`The coach's chances in ${game.id}`, 'tenth', 'chances', 'games', 'said', 'won', 'target');
  for (const [index, { said, won, count, games }] of tenths.entries()) {
    const means = [said, won].map((sum) => (count ? `${((100 * sum) / count).toFixed(1)}%` : ''));
    const target = games.size < LEAST_GAMES ? 'too few' : verdict(Math.abs(said - won) <= count / 20, 'within 5');
    row(`${index * 10} to ${index * 10 + 10}%`, whole(count), whole(games.size), ...means, target);
  }
}

/** A game between `hard` bots in which one seat blunders at its first chance, and the entries that were planted. */
function withBlunder(game, seats, seed) {
  const { plant, leadUp = () => 'hard' } = BLUNDERS[game.id];
  const culprit = seed % seats;
  let due;
  const planted = new Set();
  const blunderer = (walker, seat, random) => {
    if (!due && walker.toAct().includes(seat)) due = plant(walker, seat, random) || undefined;
    if (!due?.length) return game.bots[due ? 'hard' : leadUp(seats)](walker, seat, random);
    const move = { ...due.shift() };
    planted.add(move);
    return { move };
  };
  const bots = Array.from({ length: seats }, (_, seat) => (seat === culprit ? blunderer : 'hard'));
  const { options, entries } = played(game, { bots, preset: game.presets.quick && 'quick' }, `bench/${seed}`);
  const match = createMatch(game, { options, dice: 'manual' });
  for (const { seat, move } of entries) match.play(seat, move);
  return { match, indexes: entries.flatMap(({ move }, index) => (planted.has(move) ? index : [])) };
}

async function blunders() {
  const games = FULL ? 100 : 10;
  const columns = ['game', 'players', 'blunder', 'in the first three', 'target', 'longest review, s', 'target'];
  const row = table(`One blunder in each of ${games} games between hard bots`, ...columns);
  for (const { game } of COACHES) {
    for (const seats of game.id === 'battle' ? [2] : [2, 3]) {
      let [found, longest] = [0, 0];
      for (let seed = 0, reviewed = 0; reviewed < games; seed++) {
        const { match, indexes } = withBlunder(game, seats, seed);
        if (!indexes.length) continue;
        reviewed++;
        const began = performance.now();
        const { moments } = await review(match, { seed });
        longest = Math.max(longest, (performance.now() - began) / 1000);
        found += moments.slice(0, 3).some(({ index }) => indexes.includes(index));
      }
      const score = [`${(100 * found) / games}%`, verdict(found >= 0.8 * games, '80%')];
      row(game.id, seats, BLUNDERS[game.id].name, ...score, longest.toFixed(1), verdict(longest <= 10, 10));
    }
  }
}

export async function coach() {
  COACHES.forEach(calibration);
  await blunders();
}
