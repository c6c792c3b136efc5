// How long a puzzle takes to find, and how long thirty diagrams hold a page up.
import { readFileSync } from 'node:fs';
import { findPuzzle } from '../../dist/machines/index.js';
import { launch, serve, wholePage } from '../hosts/support/browser.js';
import { FULL, GAMES, table, verdict } from './support.js';

const TAGS = { jungle: 'jungle-board', barrel: 'monkey-barrel', battle: 'banana-battle' };

export async function puzzles() {
  const row = table('Finding a puzzle, in ms', 'game', 'seeds', 'median', 'longest', 'target');
  for (const game of GAMES) {
    const times = [];
    for (let seed = 0; seed < (FULL ? 2000 : 200); seed++) {
      const began = performance.now();
      await findPuzzle(game, { seed });
      times.push(performance.now() - began);
    }
    times.sort((one, other) => one - other);
    const [median, longest] = [times[times.length >> 1], times.at(-1)];
    row(game.id, times.length, median.toFixed(1), longest.toFixed(0), verdict(longest < 1000, 1000));
  }
}

const WATCH = `<script>tasks = [0]; new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' })</script>`;

export async function diagrams() {
  const row = table(
    'Thirty diagrams of a finished game: the longest task over 50 ms',
    'game',
    'as it is',
    'slowed fourfold',
    'target',
  );
  const [server, browser] = [await serve(), await launch()];
  for (const [id, tag] of Object.entries(TAGS)) {
    const record = readFileSync(`test/hosts/pictures/${id}.txt`, 'utf8').trim();
    const tags = Array.from(
      { length: 30 },
      (_, index) => `<${tag} mode="diagram" record="${record}" move="${30 + index}"></${tag}>`,
    );
    server.pages.set('/', { body: wholePage(`<script src="/embed/${tag}.js"></script>${tags.join('')}`, WATCH) });
    const longest = [];
    for (const rate of [1, 4]) {
      const page = await browser.newPage();
      await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
      await page.goto(server.origin);
      await page.locator('figure').nth(29).waitFor();
      await page.waitForTimeout(500);
      longest.push(await page.evaluate('Math.max(...tasks)'));
      await page.close();
    }
    row(id, ...longest.map((time) => time || 'none'), verdict(longest[0] <= 200, 200));
  }
  await browser.close();
  server.close();
}
