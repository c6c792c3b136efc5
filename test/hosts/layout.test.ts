// Whatever box, styles and screen the page puts a game in.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { paste, useHost } from './support/browser.js';
import { frames, GAMES, movesOf, playToEnd, ready } from './support/games.js';

const host = useHost();

/** The place, size and colour of everything that a reader sees in the game. */
const look = (element) =>
  element.evaluate((own) => {
    const frame = own.shadowRoot.querySelector('[part=frame]').getBoundingClientRect();
    return [...own.shadowRoot.querySelectorAll('button, [role=gridcell], [part=status], text')].map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      const { color, fontSize } = getComputedStyle(node);
      return [...[x - frame.x, y - frame.y, width, height].map(Math.round), color, fontSize].join();
    });
  });

/** The controls that are smaller than a fingertip, or stick out of the frame. */
const outOfReach = (element) =>
  element.evaluate((own) => {
    const frame = own.getBoundingClientRect();
    return [...own.shadowRoot.querySelectorAll('button, select, input, [role=gridcell]')].flatMap((node) => {
      const { left, right, width, height } = node.getBoundingClientRect();
      const bad = width && (width < 24 || height < 24 || left < frame.left - 1 || right > frame.right + 1);
      return bad && !node.closest('[inert]')
        ? `${node.ariaLabel ?? node.textContent}: ${width} by ${height} at ${left}`
        : [];
    });
  });

const HOSTILE = `<style>
  html { font-size: 62.5%; background: #000; color: #eee }
  * { font: italic 30px/3 serif !important; color: #111 !important; letter-spacing: 4px !important; text-transform: uppercase !important;
      text-align: right !important; box-sizing: content-box !important; white-space: pre !important; fill: red !important }
</style>`;

for (const { tag, short, record, clickStep } of GAMES) {
  const underWay = paste(tag, 'pace="0"', record);
  const quick = paste(tag, `players="2" options="${short}" pace="0" seed="hosts"`);

  describe(`<${tag}>`, () => {
    it('looks the same under hostile styles and right-to-left text', async () => {
      const looks = [];
      for (const [head, direction] of [
        ['', 'ltr'],
        [HOSTILE, 'rtl'],
      ]) {
        const page = await host.open(`<div dir="${direction}" style="width: 800px">${underWay}</div>`, { head });
        await ready(page.locator(tag));
        await frames(page);
        looks.push(await look(page.locator(tag)));
      }
      assert.deepEqual(looks[1], looks[0]);
    });

    it('takes a tap on the square under the finger, in a scaled, scrolled box that was closed and has shifted', async () => {
      const box = `<div id="box" style="height: 500px; overflow: auto; transform: scale(0.7)"><div style="height: 90px"></div>${underWay}</div>`;
      const page = await host.open(`<p id="advert"></p><details><summary>Open</summary>${box}</details>`);
      await page.getByText('Open', { exact: true }).click();
      await page.evaluate('advert.style.height = "120px"; box.scrollTop = 170');
      await frames(page);
      const cell = page.getByRole('gridcell').nth(Math.floor((await page.getByRole('gridcell').count()) / 3));
      const { x, y, width, height } = await cell.boundingBox();
      await cell.evaluate((node) => node.addEventListener('click', () => (window.tapped = true)));
      await page.mouse.click(x + width / 2, y + height / 2);
      assert.equal(await page.evaluate('window.tapped'), true);
    });

    it('plays by taps alone on a 320 px phone, with fingertip targets and no sideways scroll', async () => {
      const viewport = { width: 320, height: 780 };
      const page = await host.open(paste(tag, `options="${short}" pace="0" seed="hosts"`), {
        viewport,
        hasTouch: true,
        isMobile: true,
      });
      const element = await ready(page.locator(tag));
      const check = async () =>
        assert.deepEqual(
          [await outOfReach(element), await page.evaluate('document.documentElement.scrollWidth')],
          [[], 320],
        );
      await check();
      await element.getByRole('button', { name: 'Play', exact: true }).tap();
      await playToEnd(element, clickStep, check);
    });

    it("follows its own width in a desktop's sidebar, and lets a swipe over the board scroll the page", async () => {
      const page = await host.open(
        `<aside style="width: 300px">${underWay}</aside><div style="height: 2000px"></div>`,
        { hasTouch: true },
      );
      const element = await ready(page.locator(tag));
      await frames(page);
      assert.deepEqual([(await element.boundingBox()).width, await outOfReach(element)], [300, []]);
      const { x, y, width, height } = await element.locator('[part=board]').boundingBox();
      const tools = await page.context().newCDPSession(page);
      const touch = (type, down) =>
        tools.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: down === undefined ? [] : [{ x: x + width / 2, y: y + height / 2 - down }],
        });
      await touch('touchStart', 0);
      for (const down of [30, 60, 90, 120]) await touch('touchMove', down);
      await touch('touchEnd');
      await page.waitForFunction('scrollY > 50');
    });

    it('never moves, scrolls or takes the focus from the page, from its loading to the end of a game', async () => {
      const watch = `<script>shifts = 0; new PerformanceObserver((list) => {
        shifts += list.getEntries().filter(({ sources }) => sources.some(({ node }) => node?.id === 'after')).length
      }).observe({ type: 'layout-shift' })</script>`;
      const game = paste(tag, `players="bot, bot" options="${short}" pace="10"`);
      const page = await host.open(
        `<input aria-label="Search" autofocus>${game}<p id="after">More</p><div style="height: 2000px"></div>`,
        { head: watch, viewport: { width: 900, height: 1000 } },
      );
      await page.getByRole('button', { name: 'Play again' }).waitFor();
      assert.deepEqual(await page.evaluate('[shifts, scrollY, document.activeElement.localName]'), [0, 0, 'input']);
    });

    it("takes a blog's colours, font and height, and goes full screen", async () => {
      const head = `<style>${tag} { --mg-accent: rgb(90, 0, 90); --mg-font: serif; --mg-height: 600px } ${tag}::part(status) { color: rgb(1, 2, 3) }</style>`;
      const page = await host.open(quick, { head });
      const element = await ready(page.locator(tag));
      const styleOf = (part, name) =>
        element.locator(`[part=${part}]`).evaluate((node, own) => getComputedStyle(node)[own], name);
      const styles = [
        await styleOf('toolbar', 'backgroundColor'),
        await styleOf('status', 'fontFamily'),
        await styleOf('status', 'color'),
        await styleOf('frame', 'height'),
      ];
      assert.deepEqual(styles, ['rgb(90, 0, 90)', 'serif', 'rgb(1, 2, 3)', '600px']);
      await element.getByRole('button', { name: 'Full screen' }).click();
      await page.waitForFunction('document.fullscreenElement');
      assert.equal(await styleOf('frame', 'height'), '800px');
      assert.equal(typeof (await movesOf(element)), 'number');
    });

    it('prints the position in its colours, on one page', async () => {
      const page = await host.open(underWay);
      const element = await ready(page.locator(tag));
      await page.emulateMedia({ media: 'print' });
      assert.equal(await element.getByRole('button', { name: 'Rules' }).count(), 0);
      assert.equal(
        await element
          .getByRole('grid')
          .first()
          .evaluate((grid) => getComputedStyle(grid).printColorAdjust),
        'exact',
      );
      assert.equal((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g).length, 1);
    });
  });
}
