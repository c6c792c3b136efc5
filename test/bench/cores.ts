// The command line, in a process of its own each time, as a designer runs it.
import { spawnSync } from 'node:child_process';
import { FULL, table, verdict } from './support.js';

const PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function simulate(game, games, threads) {
  const flags = ['simulate', game, '--games', games, '--cores', threads, '--seed', 1, '--json'].map(String);
  const start = performance.now();
  const { stderr, status } = spawnSync(process.execPath, ['--import', PEAK, 'dist/cli/main.js', ...flags], {
    encoding: 'utf8',
  });
  if (status) throw new Error(stderr);
  return { seconds: (performance.now() - start) / 1000, megabytes: stderr.trim().split('\n').at(-1) / 1024 };
}

export function cores() {
  const row = table(
    'Simulation on two cores',
    'game',
    'games',
    'speed over one core',
    'target',
    'MB',
    'MB at a tenth of the games',
  );
  for (const [game, most] of Object.entries({ jungle: 1500, barrel: 60_000, battle: 1000 })) {
    const games = FULL ? most : most / 4;
    const [one, two, tenth] = [
      simulate(game, games, 1),
      simulate(game, games, 2),
      simulate(game, Math.round(games / 10), 2),
    ];
    const gain = one.seconds / two.seconds;
    row(
      game,
      games,
      gain.toFixed(2),
      verdict(gain >= 1.7, '1.7'),
      ...[two, tenth].map(({ megabytes }) => Math.round(megabytes)),
    );
  }
}
