// How long a hard bot holds up a page, in Chromium, on the built scripts.
import { chromePath } from '../../scripts/browsers.js';
import { GAMES } from '../components/support/games.js';
import { launch, paste, serve, wholePage } from '../hosts/support/browser.js';
import { FULL, table, verdict } from './support.js';

/** A bot's first slice runs in a timer, and the rest in messages. One ends when the bot pauses, or has made its move. */
const STOPWATCH = `<script>
  slices = []; turns = []; tasks = [0];
  let spent = 0, mover, start;
  const timed = (run) => (...given) => ((start = performance.now()), run(...given));
  const stop = () => {
    if (start) slices.push(performance.now() - start), (spent += slices.at(-1));
    start = 0;
  };
  const { postMessage: pause } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (message) { stop(); pause.call(this, message); };
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage');
  Object.defineProperty(MessagePort.prototype, 'onmessage', { set(run) { set.call(this, timed(run)); } });
  const later = setTimeout;
  setTimeout = (run, delay) => later(timed(run), delay);
  addEventListener('game-start', () => (start = 0));
  addEventListener('game-move', ({ detail: { seat } }) => {
    stop();
    if (seat === 'chance') return;
    turns.push((seat === mover ? turns.pop() : 0) + spent);
    [spent, mover] = [0, seat];
  });
  addEventListener('load', ({ timeStamp: loaded }) => new PerformanceObserver((list) => tasks.push(...list.getEntries().filter(({ startTime }) => startTime > loaded).map(({ duration }) => duration))).observe({ type: 'longtask' }));
</script>`;

export async function pauses() {
  const [server, browser] = [await serve(), await launch([], chromePath())];
  const row = table(
    'Two hard bots in a page, in milliseconds',
    ...[
      'game',
      'slice, 99th percentile',
      'target',
      'longest turn',
      'target',
      'longest task at a quarter speed',
      'target',
    ],
  );
  async function watch({ id, tag }, seed, rate) {
    const short = id === 'barrel' ? '' : 'preset="quick"';
    server.pages.set('/', {
      body: wholePage(paste(tag, `${short} seed="${seed}" pace="1" save="off"`), STOPWATCH),
    });
    const page = await browser.newPage({ viewport: { width: 1100, height: 800 } });
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
    await page.goto(server.origin);
    // A locator would run its own long tasks in the page.
    await page.waitForTimeout(1000);
    await page.evaluate(`new Promise((end) => {
      addEventListener('game-end', () => end());
      document.querySelector('${tag}').players = 'bot:hard, bot:hard';
    })`);
    return page.evaluate('({ slices, turns, tasks })').finally(() => page.close());
  }
  try {
    for (const game of GAMES) {
      const runs = [];
      for (const seed of FULL ? [1, 2, 3] : [1]) runs.push(await watch(game, seed, 1));
      const slices = runs.flatMap((run) => run.slices).sort((one, other) => one - other);
      const slice = slices[Math.floor(slices.length * 0.99)];
      const turn = Math.max(...runs.flatMap((run) => run.turns));
      const tasks = [];
      for (const seed of FULL ? [1, 2] : [1]) tasks.push(...(await watch(game, seed, 4)).tasks);
      const task = Math.max(...tasks);
      row(
        game.id,
        slice.toFixed(1),
        verdict(slice <= 16, '16'),
        Math.round(turn),
        verdict(turn <= 500, '500'),
        task ? Math.round(task) : 'under 50',
        verdict(task <= 200, '200'),
      );
    }
  } finally {
    await browser.close();
    server.close();
  }
}
