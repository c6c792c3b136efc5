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

for (const { tag, board, short, record, entries, place, clickStep, tapStep } of GAMES) {
  const underWay = paste(tag, 'pace="0"', record);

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
      const cell = page.getByRole('gridcell', { name: new RegExp(`^${place}\\b`) });
      await cell.evaluate((node) => node.scrollIntoView({ block: 'center' }));
      const { x, y, width, height } = await cell.boundingBox();
      const before = await cell.getAttribute('aria-selected');
      await page.mouse.click(x + width / 2, y + height / 2);
      assert.deepEqual([before, await cell.getAttribute('aria-selected')], ['false', 'true']);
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
      await playToEnd(element, tapStep, check);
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
      const page = await host.open(underWay, { head });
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
      for (let presses = 0; presses < 9 && (await movesOf(element)) === entries; presses++) await clickStep(element);
      assert.ok((await movesOf(element)) > entries);
      await element.getByRole('button', { name: 'Full screen' }).click();
      await page.waitForFunction('!document.fullscreenElement');
    });

    it('has a usable width wherever its parent shrinks to fit, and so has its board alone', async () => {
      const boxes = [
        '<figure style="float: right">@</figure>',
        '<table><tr><td>@</td><td>Some words beside it</td></tr></table>',
        '<div style="display: inline-block">@</div>',
        '<div style="position: absolute">@</div>',
        '<div style="width: fit-content">@</div>',
        '<div style="display: flex"><div>@</div></div>',
        '<div style="display: grid; justify-items: center"><div>@</div></div>',
        '<dialog open>@</dialog>',
      ];
      const games = [`<${tag} save="off">${record}</${tag}>`, `<${board}></${board}>`];
      const all = games.flatMap((game) => boxes.map((box) => box.replace('@', game))).join('');
      const page = await host.open(`<script src="/embed/${tag}.js"></script>${all}`);
      await ready(page.locator(tag).last());
      await page.evaluate(
        `for (const own of document.querySelectorAll('${board}')) own.view = document.querySelector('${tag}').match.view()`,
      );
      for (const width of [1100, 400]) {
        await page.setViewportSize({ width, height: 800 });
        await frames(page);
        const widths = await page
          .locator('[part=board] > svg')
          .evaluateAll((svgs) => svgs.map((svg) => svg.clientWidth));
        assert.deepEqual([widths.length, widths.filter((own) => own < 260 || own > width)], [2 * boxes.length, []]);
      }
    });

    it("looks the same, and plays on, when it is moved into a frame's document and back", async () => {
      const page = await host.open(
        `<div id="home" style="width: 800px">${underWay}</div><iframe title="Preview" width="800" height="800" srcdoc="<!doctype html><body style='margin: 0'>"></iframe>`,
      );
      const atHome = await look(await ready(page.locator(tag)));
      await page.evaluate(`frames[0].document.body.append(home.lastElementChild)`);
      const moved = await ready(page.frameLocator('iframe').locator(tag));
      await moved.scrollIntoViewIfNeeded();
      await frames(page);
      assert.deepEqual(await look(moved), atHome);
      for (let presses = 0; presses < 9 && (await movesOf(moved)) === entries; presses++) await clickStep(moved);
      assert.ok((await movesOf(moved)) > entries);
      await page.evaluate(`home.append(frames[0].document.body.lastElementChild)`);
      await frames(page);
      assert.equal((await page.locator(tag).boundingBox()).height, 680);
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
