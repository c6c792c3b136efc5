// Whole games on the built files, from the start screen, through real clicks.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { loadMatch } from '../../dist/machines/index.js';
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
        await press(element, 'Share');
        await press(element, 'Copy replay link');
        const reader = await (await host.newContext()).newPage();
        await reader.goto(await page.evaluate('navigator.clipboard.readText()'));
        await press(reader, 'To the end');
        assert.equal(await recordOf(reader.locator(tag)), text);
        // Only the one who played is "You".
        const told = (await element.locator('.status').textContent()).replace(
          /^(\s*)You (win|are)\b/,
          (_, lead, verb) => `${lead}Player ${verb === 'win' ? 'wins' : 'is'}`,
        );
        assert.equal(await reader.locator('.status').textContent(), told);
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

it('a picture of Battle that is saved on a phone, where only part of the map shows, has all of it', async () => {
  const viewport = { width: 320, height: 480 };
  const page = await host.open(paste('banana-battle', 'mode="replay"', GAMES[2].record), { viewport });
  const element = await ready(page.locator('banana-battle'));
  const hexesOutside = (drawing) =>
    drawing.evaluate((svg) => {
      const frame = svg.getBoundingClientRect();
      const hexes = [...svg.querySelectorAll('.edge')].map((hex) => hex.getBoundingClientRect());
      const outside = hexes.filter(
        ({ left, right, top, bottom }) =>
          left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom,
      );
      return [hexes.length, outside.length];
    });
  const [, hidden] = await hexesOutside(element.getByRole('grid'));
  assert.ok(hidden > 0);
  await press(element, 'Share');
  await page.setContent((await savedBy(page, 'Save this position as SVG')).toString());
  const shown = await page.locator('body > svg > svg').evaluate((svg) => {
    const { width, height } = svg.viewBox.baseVal;
    const map = svg.querySelector('[fill="#b3d477"]').getBBox();
    return (
      map.x >= 0 && map.y >= 0 && map.x + map.width <= width && map.y + map.height <= height && map.width > width / 2
    );
  });
  assert.ok(shown);
});
