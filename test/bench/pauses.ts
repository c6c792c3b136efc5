// How long a hard bot holds up a page, in Chromium, on the built scripts.
import { launch, paste, serve, wholePage } from '../hosts/support/browser.js';
import { FULL, table, verdict } from './support.js';

const TAGS = { jungle: 'jungle-board', barrel: 'monkey-barrel', battle: 'banana-battle' };

/** A bot's slices run in messages, and its first in a timer. Each is timed, and counted towards the turn that it ends in. */
const STOPWATCH = `<script>
  slices = []; turns = []; tasks = [0];
  let spent = 0, mover;
  const timed = (run) => (...given) => {
    const start = performance.now();
    run(...given);
    // The search goes on in the microtasks that follow.
    let waits = 3;
    const stop = () => waits-- ? queueMicrotask(stop) : (slices.push(performance.now() - start), spent += slices.at(-1));
    stop();
  };
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage');
  Object.defineProperty(MessagePort.prototype, 'onmessage', { set(run) { set.call(this, timed(run)); } });
  const later = setTimeout;
  setTimeout = (run, delay) => later(timed(run), delay);
  addEventListener('game-move', ({ detail: { seat } }) => {
    if (seat === 'chance') return;
    turns.push((seat === mover ? turns.pop() : 0) + spent);
    [spent, mover] = [0, seat];
  });
  addEventListener('load', () => new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' }));
</script>`;

export async function pauses() {
  const [server, browser] = [await serve(), await launch()];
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
  async function watch(id, seed, rate) {
    const short = id === 'barrel' ? '' : 'preset="quick"';
    server.pages.set('/', {
      body: wholePage(paste(TAGS[id], `${short} seed="${seed}" pace="1" save="off"`), STOPWATCH),
    });
    const page = await browser.newPage({ viewport: { width: 1100, height: 800 } });
    await page.goto(server.origin);
    await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
    await page.evaluate(`new Promise((end) => {
      addEventListener('game-end', () => end());
      document.querySelector('${TAGS[id]}').players = 'bot:hard, bot:hard';
    })`);
    return page.evaluate('({ slices, turns, tasks })').finally(() => page.close());
  }
  try {
    for (const id of Object.keys(TAGS)) {
      const runs = [];
      for (const seed of FULL ? [1, 2, 3] : [1]) runs.push(await watch(id, seed, 1));
      const slices = runs.flatMap((run) => run.slices).sort((one, other) => one - other);
      const slice = slices[Math.floor(slices.length * 0.99)];
      const turn = Math.max(...runs.flatMap((run) => run.turns));
      const task = Math.max(...(await watch(id, 1, 4)).tasks);
      row(
        id,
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
