// Frames a second while a game animates at its usual pace, with the processor slowed fourfold.
import * as library from '../../dist/machines/index.js';
import { chromePath } from '../../scripts/browsers.js';
import { GAMES } from '../components/support/games.js';
import { launch, paste, serve, wholePage } from '../hosts/support/browser.js';
import { FULL, table, verdict } from './support.js';

/** The stretch of each game that moves most begins a few entries before one of these. */
const CLIMAX = { jungle: ['drawn', 'shown'], barrel: ['bought', 'invaded'], battle: ['thrown', 'rolled'] };

/** The gap before each frame in which something was being animated. */
const GAPS = `(seconds) => new Promise((stop) => {
  const root = document.querySelector('main > [id]').shadowRoot;
  const gaps = [];
  let [began, before, moving] = [];
  requestAnimationFrame(function look(now) {
    if (moving) gaps.push(now - before);
    [began, before, moving] = [began ?? now, now, root.getAnimations().length > 0];
    if (now - began < 1000 * seconds) requestAnimationFrame(look);
    else stop(gaps);
  });
})`;

async function gameWith(id, effects, seed = 1) {
  const match = library.createMatch(library[id], { seed, ...(id !== 'barrel' && { preset: 'quick' }) });
  for (let [seat] = match.toAct(); !match.result; [seat] = match.toAct())
    match.play(seat, await library.chooseMove(match, seat));
  const places = effects.map((type) =>
    match.log().findIndex((entry) => entry.effects.some((own) => own.type === type)),
  );
  return places.includes(-1) ? gameWith(id, effects, seed + 1) : { code: match.toCode(), places };
}

export async function motion() {
  const [server, browser] = [await serve(), await launch([], chromePath())];
  const row = table('Animation, at a quarter speed', 'game', 'from', 'frames a second', 'late frames', 'target');
  try {
    for (const { id, tag } of GAMES) {
      const { code, places } = await gameWith(id, CLIMAX[id]);
      for (const [index, place] of places.entries()) {
        const attributes = `id="game" record="${code}" mode="replay" move="${Math.max(0, place - 2)}" save="off"`;
        server.pages.set('/', { body: wholePage(paste(tag, attributes)) });
        const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
        await page.goto(server.origin);
        await page.getByRole('button', { name: 'Play', exact: true }).click();
        await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
        const gaps = await page.evaluate(`(${GAPS})(${FULL ? 20 : 8})`);
        await page.close();
        const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0);
        const late = gaps.filter((gap) => gap > 25).length / gaps.length;
        row(id, CLIMAX[id][index], rate.toFixed(1), `${Math.round(100 * late)}%`, verdict(rate >= 59, 60));
      }
    }
  } finally {
    await browser.close();
    server.close();
  }
}
