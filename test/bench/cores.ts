// The command line, in a process of its own each time, as a designer runs it.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { FULL, table, verdict } from './support.js';

const PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

async function simulate(game, games, threads) {
  const flags = ['simulate', game, '--games', games, '--cores', threads, '--seed', 1, '--json'].map(String);
  const start = performance.now();
  const { stderr } = await promisify(execFile)(process.execPath, ['--import', PEAK, 'dist/cli/main.js', ...flags]);
  return { seconds: (performance.now() - start) / 1000, megabytes: stderr.trim().split('\n').at(-1) / 1024 };
}

export async function cores() {
  const row = table(
    'Simulation on two cores',
    ...['game', 'games', 'speed over one core', 'target', 'two separate runs', 'MB', 'MB at a tenth of the games'],
  );
  for (const [game, most] of Object.entries({ jungle: 1500, barrel: 200_000, battle: 1500 })) {
    const games = FULL ? most : most / 5;
    const one = await simulate(game, games, 1);
    const two = await simulate(game, games, 2);
    const tenth = await simulate(game, games / 10, 2);
    // What this machine's second core is worth to work that shares nothing.
    const [half, other] = await Promise.all([1, 2].map(() => simulate(game, games / 2, 1)));
    const [gain, apart] = [two.seconds, Math.max(half.seconds, other.seconds)].map((seconds) => one.seconds / seconds);
    const memory = [two, tenth].map(({ megabytes }) => Math.round(megabytes));
    row(game, games, gain.toFixed(2), verdict(gain >= 1.7, '1.7'), apart.toFixed(2), ...memory);
  }
}
