// What a newcomer meets: the guided turn, a fair deal, named opponents, sound, and the story at the end.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { axeViolations, paste, useHost } from './support/browser.js';
import { button, GAMES, movesOf, press, ready } from './support/games.js';

const host = useHost();
const PHONE = { viewport: { width: 360, height: 740 } };

/** The taps that each guide asks for: a cell by its place, or a button by its name. */
const GUIDED = {
  jungle: [{ cell: /^c2\b/ }, { cell: /^c2\b/ }, { cell: /^e2\b/ }, { cell: /^e2\b/ }, /^Done/, /^Fling/],
  barrel: [/^Add 3/, /^Invade/, /^Claim/],
  battle: [
    ...[/^e5\b/, /^g5\b/, /^d6\b/, /^f6\b/].map((cell) => ({ cell })),
    ...[/^End moves/, { cell: /^g6\b/ }, /^Attack/],
  ],
};

const OPPONENT = { jungle: 'Mango', barrel: 'Bosun', battle: 'Bruna' };

const LISTEN = `<script>heard = []; for (const type of ['game-start', 'game-move', 'game-end']) addEventListener(type, () => heard.push(type))</script>`;

for (const { id, tag, tiny } of GAMES) {
  describe(`<${tag}>`, () => {
    it('guides a first turn in a few taps, saves and tells nothing of it, and leads on to a real game', async () => {
      const page = await host.open(paste(tag, 'pace="0"'), { head: LISTEN, ...PHONE });
      const element = await ready(page.locator(tag));
      await press(element, 'Show me how');
      assert.deepEqual(await axeViolations(page), []);
      for (const tap of GUIDED[id]) {
        const target = tap.cell
          ? element.getByRole('gridcell', { name: tap.cell })
          : element.locator('.controls').getByRole('button', { name: tap, disabled: false });
        // A second tap that comes sooner may be a slip.
        await target.first().click({ delay: 450 });
      }
      await button(element, 'Play for real').waitFor();
      assert.deepEqual(await page.evaluate('[heard, Object.keys(localStorage)]'), [[], []]);
      await button(element, 'Play for real').click({ delay: 450 });
      await button(element, 'Hint').waitFor();
      assert.equal(await page.evaluate('heard[0]'), 'game-start');
    });

    it('lets the guide be skipped, for a game of "You" against a named bot', async () => {
      const element = await ready((await host.open(paste(tag, 'pace="0"'))).locator(tag));
      await press(element, 'Show me how');
      await press(element, 'Skip guide');
      await button(element, 'Hint').waitFor();
      const shown = await element.locator('[part=frame]').innerText();
      assert.match(shown, new RegExp(`\\bYou\\b[^]*${OPPONENT[id]}|${OPPONENT[id]}[^]*\\bYou\\b`));
      assert.doesNotMatch(shown, /\bBot\b|\bPlayer\b/);
      assert.doesNotMatch(await element.evaluate(({ match }) => match.toText()), new RegExp(`You|${OPPONENT[id]}`));
    });

    it('ends with a chart of the lead, and swings that open the replay at their move', async () => {
      const options = tiny.replace('rounds=1', 'rounds=6').replace('lastWeek=1', 'lastWeek=3');
      const game = paste(tag, `players="bot, bot" options="${options}" seed="story" pace="0"`);
      const element = (await host.open(game)).locator(tag);
      await element.locator('.ending').waitFor();
      assert.equal(await element.getByRole('img', { name: /lead/ }).count(), 1);
      const swing = element.locator('.swing').first();
      const told = await swing.locator('span').last().textContent();
      const entries = await movesOf(element);
      await swing.click();
      const place = Number(await element.getByRole('slider').inputValue());
      assert.ok(place > 0 && place <= entries);
      assert.ok((await element.locator('.status').textContent()).includes(told));
    });
  });
}

it('the first game of Poo Fling King is dealt as any other, so the bot may go first', async () => {
  /** The page's secure source gives way to a seeded one, so that the test repeats. */
  const fixedDice = (seed) =>
    `<script>state = ${seed}; crypto.getRandomValues = (words) => words.map(() => (state = (state * 48271) % 2147483647))</script>`;
  const firsts = new Set();
  for (let seed = 1; seed <= 8 && firsts.size < 2; seed++) {
    const element = (await host.open(paste('jungle-board', 'pace="0"'), { head: fixedDice(seed) })).locator(
      'jungle-board',
    );
    await press(element, 'Play');
    await button(element, 'Hint').waitFor();
    firsts.add(await element.evaluate(({ match }) => match.log().some(({ seat }) => seat === 1)));
  }
  assert.equal(firsts.size, 2);
});

describe('sound', () => {
  const { tag, record, move } = GAMES[1];
  const head = `<script>notes = 0; { const { start } = OscillatorNode.prototype; OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); }; }</script>`;

  /** Whether the button is pressed, and whether a move is heard. */
  async function listen(page) {
    const element = await ready(page.locator(tag));
    await page.locator('h1').click();
    await page.evaluate('notes = 0');
    await element.evaluate(({ match }, own) => match.play(0, own), move);
    await element.getByText(/adds/).first().waitFor({ state: 'attached' });
    return [await button(element, 'Sound').getAttribute('aria-pressed'), await page.evaluate('notes > 0')];
  }

  const visit = (attributes, context) => host.open(paste(tag, `pace="20" ${attributes}`, record), { head, context });

  it('is off until the player turns it on, which is remembered on other pages', async () => {
    const context = await host.newContext();
    const page = await visit('', context);
    assert.deepEqual(await listen(page), ['false', false]);
    await press(page, 'Sound');
    assert.deepEqual(await listen(await visit('', context)), ['true', true]);
  });

  it('is on with the attribute, unless the player has turned it off', async () => {
    const context = await host.newContext();
    const page = await visit('sound', context);
    assert.deepEqual(await listen(page), ['true', true]);
    await press(page, 'Sound');
    assert.deepEqual(await listen(await visit('sound', context)), ['false', false]);
  });

  it('is not stored under save="off"', async () => {
    const page = await visit('save="off"');
    await press(page, 'Sound');
    assert.deepEqual([await listen(page), await page.evaluate('localStorage.length')], [['true', true], 0]);
  });
});
