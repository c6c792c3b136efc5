// Whole games on the built files, from the start screen, through real clicks.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { loadMatch } from '../../dist/machines/index.js';
import { clickStep } from './drivers/jungle.js';
import { paste, useHost } from './support/browser.js';
import { GAMES, playToEnd, press, ready, recordOf, savedBy } from './support/games.js';

const host = useHost();

for (const { id, tag, record, clickStep } of GAMES) {
  describe(`<${tag}>`, () => {
    // Battle's is with its own tests, at 300 px.
    if (id !== 'battle') {
      it('is played from Play to the end against a bot, and its replay link opens the same game', async () => {
        const context = await host.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
        const page = await host.open(paste(tag, 'pace="0" seed="whole" link="/post"'), { context, path: '/post' });
        const element = await ready(page.locator(tag));
        await press(element, 'Play');
        await playToEnd(element, clickStep);
        const text = await recordOf(element);
        assert.ok(loadMatch(text).result);
        await press(element, 'Copy replay link');
        const reader = await (await host.newContext()).newPage();
        await reader.goto(await page.evaluate('navigator.clipboard.readText()'));
        await press(reader, 'To the end');
        assert.equal(await recordOf(reader.locator(tag)), text);
        assert.equal(await reader.locator('.status').textContent(), await element.locator('.status').textContent());
      });
    }

    it('saves a position as an SVG that stands alone, with names as text, and as a PNG', async () => {
      const page = await host.open(paste(tag, 'mode="replay" move="99" names="<a&b>, Bo"', record));
      await press(await ready(page.locator(tag)), 'Share');
      const svg = await savedBy(page, 'Save this position as SVG');
      const png = await savedBy(page, 'Save this position as PNG');
      const parsed = await page.evaluate((text) => {
        const drawing = new DOMParser().parseFromString(text, 'image/svg+xml');
        return [drawing.querySelector('parsererror, a'), drawing.querySelectorAll('path').length > 20];
      }, svg.toString());
      assert.deepEqual(parsed, [null, true]);
      assert.doesNotMatch(svg.toString(), /var\(--/);
      assert.deepEqual([png.toString('latin1', 1, 4), png.readUInt32BE(16)], ['PNG', 1200]);
    });
  });
}

it('a picture of Battle that is saved on a phone has the whole map', async () => {
  const { record } = GAMES[2];
  const pictures = [];
  for (const [width, height] of [
    [1100, 800],
    [360, 640],
  ]) {
    const page = await host.open(paste('banana-battle', 'mode="replay"', record), { viewport: { width, height } });
    await press(await ready(page.locator('banana-battle')), 'Share');
    pictures.push(
      /viewBox="(.*?)"/
        .exec(await savedBy(page, 'Save this position as SVG'))[1]
        .split(' ')
        .sort(),
    );
  }
  assert.deepEqual(pictures[1], pictures[0]);
});

describe('a newcomer to Poo Fling King', () => {
  /** The page's secure source gives way to a seeded one, so that the test repeats. */
  const fixedDice = (seed) =>
    `<script>state = ${seed}; crypto.getRandomValues = (words) => words.map(() => (state = (state * 48271) % 2147483647))</script>`;

  it('has a first meal within five taps of loading', async () => {
    for (let seed = 1; seed <= 8; seed++) {
      const setup = { head: fixedDice(seed), viewport: { width: 360, height: 740 } };
      const element = (await host.open(paste('jungle-board', 'pace="0"'), setup)).locator('jungle-board');
      await element.evaluate((own) => own.addEventListener('click', () => (window.taps = (window.taps ?? 0) + 1)));
      await element.getByRole('button', { name: 'Play', exact: true }).click();
      await element
        .getByRole('gridcell', { name: /free$/ })
        .nth(seed % 4)
        .click();
      // They go on for as long as it takes: to a meal if one shows, else round with the card, and else to the next card.
      const meal = element.getByRole('gridcell', { name: /can eat$/ }).first();
      const turn = element.getByRole('button', { name: 'Turn the card' });
      for (let turns = 0; !(await element.evaluate(({ match }) => match.view(0).monkeys[0].poo));) {
        await element.getByRole('button', { name: 'Hint' }).waitFor();
        if (await meal.count()) await meal.click();
        else if ((await turn.count()) && ++turns % 4) await turn.click();
        else await clickStep(element);
      }
      const taps = await element.page().evaluate('taps');
      assert.ok(taps <= 5, `${taps} taps with seed ${seed}`);
    }
  });
});
