// Any reader: by keyboard, by ear, in forced colours, and with any name.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { axeViolations, paste, useHost } from './support/browser.js';
import { GAMES, movesOf, playToEnd, press, ready } from './support/games.js';

const host = useHost();

for (const { tag, short, tiny, record, entries, clickStep, keyStep } of GAMES) {
  const named = paste(tag, `players="2" names="Ana, Bo" options="${short}" pace="0" seed="hosts"`);

  describe(`<${tag}>`, () => {
    for (const [colorScheme, width] of [
      ['light', 1100],
      ['dark', 360],
    ]) {
      it(`has no axe violation on any screen or in any phase, ${colorScheme} at ${width} px`, async () => {
        const page = await host.open(paste(tag, `options="${short}" pace="0" seed="hosts"`), {
          colorScheme,
          viewport: { width, height: 800 },
        });
        const element = await ready(page.locator(tag));
        const check = async (where) => assert.deepEqual(await axeViolations(page), [], where);
        await check('the start screen');
        await press(element, 'Play');
        const seen = new Set();
        await playToEnd(element, clickStep, async () => {
          const phase = await element.evaluate(({ match }) => match.view().phase);
          if (!seen.has(phase)) await check(phase);
          seen.add(phase);
        });
        await check('the end');
        for (const name of ['Rules', 'Log']) {
          await press(element, name);
          await check(name);
        }
        await press(element, 'Close');
        await press(element, 'Watch replay');
        await check('the replay');
      });
    }

    it('is played to the end by keyboard in forced colours, with a labelled grid and every move announced', async () => {
      const page = await host.open(named, { forcedColors: 'active' });
      const element = await ready(page.locator(tag));
      const first = await element.evaluate((own) => {
        window.heard = [];
        const region = own.shadowRoot.querySelector('.frame > [aria-live]');
        new MutationObserver(() => window.heard.push(...[...region.children].map((line) => line.textContent))).observe(
          region,
          { childList: true, subtree: true, characterData: true },
        );
        return own.match.log().length;
      });
      assert.ok(await element.getByRole('grid', { name: /\w/ }).count());
      assert.equal(
        await element.getByRole('gridcell', { name: /\w/ }).count(),
        await element.getByRole('gridcell').count(),
      );
      await page.keyboard.press('Tab');
      await playToEnd(element, keyStep);
      const unheard = await element.evaluate(
        ({ match }, from) =>
          match
            .log(0)
            .slice(from)
            .filter(({ text }) => !window.heard.includes(text)),
        first,
      );
      assert.deepEqual(unheard, []);
      assert.equal(await page.evaluate('document.activeElement.localName'), tag);
    });

    it('keeps the keys that it uses from the page and from its neighbour, and submits no form', async () => {
      const head = `<script>heard = []; for (const type of ['keydown', 'keypress', 'keyup', 'submit']) addEventListener(type, (event) => heard.push(event.key ?? type))</script>`;
      const game = `<${tag} pace="0">${record}</${tag}>`;
      const page = await host.open(
        `<script src="/embed/${tag}.js"></script><form>${game}${game}<button>Send</button></form>`,
        { head },
      );
      const [one, other] = [await ready(page.locator(tag).first()), await ready(page.locator(tag).last())];
      await one.locator('[role=gridcell][tabindex="0"]').focus();
      for (const key of ['ArrowRight', 'ArrowDown', 'Home', 'Enter', 'Escape', 'n', 'z'])
        await page.keyboard.press(key);
      assert.deepEqual(
        [!!(await one.locator('.message').innerText()), await other.locator('.message').innerText()],
        [true, ''],
      );
      await one.getByRole('button', { name: 'Rules' }).press('Enter');
      await one.getByRole('dialog', { name: 'Rules' }).waitFor();
      assert.deepEqual(
        [await page.evaluate('heard'), await page.evaluate('scrollY'), await movesOf(other)],
        [['z', 'z', 'z'], 0, entries],
      );
    });

    it('animates a game, and nothing of it for a reader who asks for less motion', async () => {
      const animated = [];
      for (const reducedMotion of ['no-preference', 'reduce']) {
        const game = paste(tag, `players="bot:easy, bot:easy" options="${tiny}" seed="motion" pace="10"`);
        const page = await host.open(game, { reducedMotion });
        animated.push(
          await page.locator(tag).evaluate(async ({ shadowRoot }) => {
            let seen = 0;
            do {
              seen += shadowRoot.getAnimations().length;
              await new Promise((go) => requestAnimationFrame(go));
            } while (!shadowRoot.querySelector('.ending'));
            return seen > 0;
          }),
        );
      }
      assert.deepEqual(animated, [true, false]);
    });

    it('takes H for a hint on a Cyrillic layout', async () => {
      const page = await host.open(paste(tag, 'pace="0"', record));
      const element = await ready(page.locator(tag));
      await element.locator('[role=gridcell][tabindex="0"]').focus();
      const tools = await page.context().newCDPSession(page);
      await tools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'р', code: 'KeyH', text: 'р' });
      await element.getByText(/^Hint: /).waitFor();
    });

    it('shows a name as text', async () => {
      const name = '<img src=x onerror=alert(1)>';
      const page = await host.open(paste(tag, `players="2" options="${tiny}" pace="0" names="${name}, =1+1"`));
      const element = await ready(page.locator(tag));
      await playToEnd(element, clickStep);
      await element.getByRole('button', { name: 'Log', exact: true }).click();
      assert.ok((await element.getByRole('dialog').innerText()).includes(name));
      assert.equal(await element.locator('img').count(), 0);
    });
  });
}
