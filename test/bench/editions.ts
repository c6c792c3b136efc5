import { barrel, battle, jungle, simulate } from '../../dist/machines/index.js';
import { contest, HARD_TARGET } from './strength.js';
import { FULL, GAMES, quickOptions, table, verdict, whole } from './support.js';

const between = (low, high) => [`${low} to ${high}%`, ({ value }) => value >= low / 100 && value <= high / 100];
const EVEN = ['50% within the margin', ({ low, high }) => low <= 0.5 && high >= 0.5];

/** The games of the first edition and of the second, and the figures with their targets. Nothing was tuned on the seeds. */
const STUDIES = [
  {
    game: barrel,
    seats: 3,
    games: [1000, 600],
    seed: 'editions-2',
    aims: { 'ends.flying-feces': between(70, 100), invader: between(0, 80) },
  },
  { game: jungle, seats: 2, games: [1000, 4000], aims: { drawer: between(0, 70), 'wins.first': EVEN } },
  { game: jungle, seats: 4, given: jungle.presets.quick, games: [600, 600], aims: { richest: between(65, 100) } },
  {
    game: battle,
    seats: 2,
    games: [300, 400],
    aims: {
      'awakened.first': between(55, 65),
      'kills.mage': ['as many as the losses', ({ value }, find) => value >= find('losses.mage').value],
      'losses.mage': [],
      'wins.0': EVEN,
    },
  },
];

function shown(estimate) {
  if (!estimate) return 'never arises';
  const { unit, value, low, high, games } = estimate;
  const text = (number) => (unit === 'share' ? 100 * number : number).toFixed(1);
  return `${text(value)}${unit === 'share' ? '%' : ''} (${text(low)} to ${text(high)}) in ${whole(games)}`;
}

export async function editions() {
  const row = table('Both editions, between hard bots', 'game', 'players', 'figure', 'first', 'second', 'target');
  for (const { game, seats, given, games, aims, seed = 'editions-1' } of STUDIES) {
    const finders = [];
    for (const [edition, preset] of [undefined, 'revised'].entries()) {
      const { estimates } = await simulate(game, {
        games: games[edition] / (FULL ? 1 : 50),
        bots: Array(seats).fill('hard'),
        options: given,
        preset,
        seed,
        cores: 1,
      });
      finders.push((id) => Object.values(estimates).find((estimate) => estimate.id === id));
    }
    for (const [id, [target, isMet]] of Object.entries(aims)) {
      const [first, second] = finders.map((find) => find(id));
      const met = target ? verdict(isMet(second, finders[1]), target) : '';
      row(game.id, seats, second.label, shown(first), shown(second), met);
    }
  }

  const rung = table('Hard against normal, in the second editions', 'game', 'games', 'score', 'target');
  for (const game of GAMES) {
    const games = FULL ? 400 : 20;
    const options = quickOptions(game, game.presets.revised);
    const { score, text } = contest(
      game,
      options,
      games,
      () => 'hard',
      () => 'normal',
    );
    rung(game.id, games, text, verdict(score >= HARD_TARGET[game.id], `${HARD_TARGET[game.id]}%`));
  }
}
