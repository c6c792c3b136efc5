// A designer's pieces: made and tuned in the lab, and dressed by a page.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createMatch, jungle } from '../../dist/machines/index.js';
import { ORCHARD } from '../machines/support/content.js';
import { axeViolations, paste, useHost } from './support/browser.js';
import { button, press, ready } from './support/games.js';
import { field, paint, tab, variantOf } from './support/lab.js';

const host = useHost();
const PHONE = { viewport: { width: 360, height: 700 } };

const SCRIPTED = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8" onload="top.ran = true"><script>top.ran = true</script><circle cx="4" cy="4" r="4"/></svg>`;
const file = (name, text) => ({ name, mimeType: 'image/svg+xml', buffer: Buffer.from(text) });

const openLab = (attributes) => host.open(paste('monkey-lab', attributes), { path: '/lab', ...PHONE });

async function add(page, editor, noun, name) {
  await press(page, editor);
  await page.getByLabel(`A new ${noun}`).fill(name);
  await press(page, `Add the ${noun}`);
  return page.getByRole('group', { name: name.toLowerCase(), exact: true });
}

/** The lab's tag in a page of its own, after Play has been pressed. */
async function published(page, tag) {
  await tab(page, 'Publish');
  const markup = await page.getByRole('textbox', { name: 'A tag for your own page' }).inputValue();
  const blog = await host.open(markup);
  const game = await ready(blog.locator(tag));
  await press(game, 'Play');
  return game;
}

describe('a designer with no code', () => {
  it('adds an archer and a river, has them tuned, and publishes a tag that plays them against a bot', async () => {
    const page = await openLab('game="battle" options="rounds=1"');
    const archer = await add(page, 'Squads', 'squad', 'Archer');
    await field(archer, 'Range').fill('2');
    await field(archer, 'Shown as').fill('<b>Bow</b>');
    await archer.getByLabel('Picture').setInputFiles(file('bow.svg', SCRIPTED));
    await button(archer, 'No picture').waitFor();
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
    assert.deepEqual(await axeViolations(page), []);
    await add(page, 'Map', 'terrain', 'river');
    await paint(page, 'River', 'e5');

    await tab(page, 'Tune');
    await press(page, 'Add an option');
    await field(page, 'Range 1').fill('7..9');
    await field(page, 'Games in all').fill('100');
    await press(page, 'Search');
    await page
      .getByRole('button', { name: /^Use these numbers/ })
      .first()
      .click({ timeout: 90_000 });
    assert.deepEqual(await axeViolations(page), []);
    const options = await variantOf(page);
    assert.ok(options.squads.archer.attack >= 7);
    await page.reload();

    const game = await published(page, 'banana-battle');
    assert.deepEqual(await game.evaluate(({ match }) => [match.bots, match.view().options.squads.archer]), [
      [null, 'normal'],
      options.squads.archer,
    ]);
    await game.getByRole('gridcell', { name: /^e5.*river/i }).waitFor();
    assert.equal(await game.getByRole('gridcell', { name: /<b>Bow<\/b>/ }).count(), 2);
    assert.equal(await game.locator('[part=board] image[href^="data:image/webp"]').count(), 2);
    for (const own of [page, game.page()]) assert.equal(await own.evaluate('window.ran'), undefined);
  });

  it('adds a mango and paints it on a card, and is told of a taken name or a bad picture', async () => {
    const page = await openLab('game="jungle"');
    await add(page, 'Food', 'food', 'constructor');
    await page.getByText('that word is reserved').waitFor();
    const mango = await add(page, 'Food', 'food', 'mango');
    await mango.getByLabel('Picture').setInputFiles(file('notes.svg', 'no picture'));
    await page.getByText('notes.svg is not a picture').waitFor();
    await press(page, 'Cards');
    await paint(page, 'Mango', 'a1');
    const { deck, foods } = await variantOf(page);
    assert.equal(deck[0][0], foods.mango.letter);
    await tab(page, 'Print');
    await page.getByText(/Mango/).first().waitFor({ state: 'attached' });
  });

  it('opens a variant that an earlier release stored with its pictures and its search', async () => {
    const page = await openLab('game="jungle" save="frozen"');
    await press(page, 'Manage');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Import')]);
    await chooser.setFiles('test/hosts/samples/lab-2-pieces.json');
    await field(page, 'My variants').selectOption({ label: 'Orchard' });
    await tab(page, 'Tune');
    await page.locator('.verdict', { hasText: 'foods.mango' }).waitFor();
    await tab(page, 'Publish');
    assert.match(
      await page.getByRole('textbox', { name: 'A tag for your own page' }).inputValue(),
      /<img data-art="mango"[^>]*data:image\/webp/,
    );
  });

  it('stops a search', async () => {
    const page = await openLab('game="barrel"');
    await tab(page, 'Tune');
    await press(page, 'Add an option');
    await field(page, 'Games in all').fill('90000');
    await press(page, 'Search');
    await press(page, 'Stop');
    await page.getByText('Stopped after').waitFor();
  });
});

describe('the second edition', () => {
  for (const [tag, changed, rule] of [
    ['jungle-board', { layingCost: 6, cards: 12 }, 'costs its drawer 6 stamina'],
    ['monkey-barrel', { rent: 3, capacity: 6 }, 'gives its owner 3'],
    ['banana-battle', { soleAwakened: true, hold: 'total' }, 'unless the enemy has one'],
  ]) {
    it(`of <${tag}> is offered on the start screen beside the quick game, is in the rules, and is kept for the next game`, async () => {
      const game = await ready((await host.open(paste(tag, 'pace="0"'), PHONE)).locator(tag));
      for (const name of ['Second edition', 'Play', 'Rules']) await press(game, name);
      await game.getByRole('dialog').getByText(rule).first().waitFor();
      const options = await game.evaluate(({ match }) => match.view().options);
      assert.deepEqual({ ...options, ...changed }, options);
      for (const name of ['Close', 'New game']) await press(game, name);
      assert.equal(await button(game, 'Second edition').getAttribute('aria-pressed'), 'true');
    });
  }
});

describe('a page’s own art', () => {
  const record = createMatch(jungle, {
    options: { ...ORCHARD, starter: 'TG.G.T/....../....../....../....../T....T' },
    dice: 'manual',
  }).toCode();
  const open = async (children) => {
    const page = await host.open(
      `<script src="/embed/jungle-board.js"></script><jungle-board mode="replay" record="${record}">${children}</jungle-board>`,
    );
    return ready(page.locator('jungle-board'));
  };
  const pictures = (game) => game.locator('[part=board] image');

  it('is shown as an image that runs no script, under its name, and stays out of the record', async () => {
    const game = await open(
      `<img data-art="mango" alt="Alphonso" src="data:image/svg+xml,${encodeURIComponent(SCRIPTED)}">`,
    );
    assert.equal(await game.getByRole('gridcell', { name: /Alphonso/ }).count(), 2);
    assert.equal(await pictures(game).count(), 2);
    assert.deepEqual(await game.evaluate((own) => [window.ran, own.match.toCode()]), [undefined, record]);
  });

  it('may be an inline drawing that is added later', async () => {
    const game = await open('');
    assert.equal(await pictures(game).count(), 0);
    await game.evaluate((own) => (own.innerHTML = '<svg data-art="Mango" viewBox="0 0 8 8"><circle r="4"/></svg>'));
    await pictures(game).nth(1).waitFor();
    assert.equal(await game.evaluate((own) => own.firstChild.getBoundingClientRect().width), 0);
  });

  it('gives way to a lettered token if it does not load', async () => {
    const game = await open('<img data-art="mango" src="data:image/png,broken">');
    await game.locator('[part=board] text', { hasText: /^G$/ }).nth(1).waitFor();
    assert.equal(await pictures(game).count(), 0);
  });
});
