// The lab's named variants: nothing that a designer made is lost.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { barrel } from '../../machines/barrel/index.js';
import { variantCode } from '../../machines/lab/variant.js';
import { paste, useHost } from './support/browser.js';
import { button, press, ready, recordOf, savedBy } from './support/games.js';
import { field, measure, paint, tab, variantOf } from './support/lab.js';
import { assertReloadsLoseNothing } from './support/walk.js';

const host = useHost();

const open = (attributes, setup) => host.open(paste('monkey-lab', attributes), { path: '/lab', ...setup });
const list = (page) => field(page, 'My variants');
const names = (page) => list(page).locator('option').allTextContents();
const choose = (page, label) => list(page).selectOption({ label });
const inBar = (page, name) => page.locator('.variants').getByRole('button', { name });
const capacity = (page) => field(page, 'Capacity');

async function manage(page) {
  if ((await button(page, 'Manage').getAttribute('aria-expanded')) === 'false') await press(page, 'Manage');
}

async function openWith(attributes, items, setup) {
  const page = await open(attributes, setup);
  await page.evaluate((all) => {
    sessionStorage.clear();
    for (const [area, key, text] of all) window[area].setItem(`monkey-games:${key}`, text);
  }, items);
  await page.reload();
  return page;
}

const sample = (name) => readFileSync(`test/hosts/samples/${name}`, 'utf8');

describe('variants in the lab', () => {
  for (const save of ['on', 'off']) {
    it(`are made, named, copied, opened, removed and put back, with saving ${save}`, async () => {
      const page = await open(`game="barrel" save="${save}"`);
      await capacity(page).fill('7');
      await manage(page);
      await field(page, 'Name').fill('<b>Small</b>');
      await inBar(page, 'Copy this variant').click();
      await capacity(page).fill('5');
      await inBar(page, 'New variant').click();
      assert.deepEqual(await names(page), ['<b>Small</b>', 'Copy of <b>Small</b>', 'Variant 1']);
      assert.equal(await capacity(page).inputValue(), '10');
      await choose(page, '<b>Small</b>');
      await inBar(page, 'Remove this variant').click();
      assert.deepEqual(await names(page), ['Copy of <b>Small</b>', 'Variant 1']);
      await inBar(page, 'Undo the removal').click();
      assert.deepEqual([(await names(page))[0], await capacity(page).inputValue()], ['<b>Small</b>', '7']);
      assert.equal(await page.evaluate('localStorage.length'), save === 'on' ? 3 : 0);
    });
  }

  it("open someone's link as a copy, once, and keep the designer's own", async () => {
    const page = await open('game="barrel"');
    await capacity(page).fill('7');
    const link = `${page.url()}#lab-${variantCode(barrel, { capacity: 4 })}`;
    for (const _ of ['in this page', 'afresh']) {
      await page.goto(link);
      await ready(page.locator('monkey-barrel'));
      assert.equal((await variantOf(page)).capacity, 4);
      await page.goto('about:blank');
    }
    await page.goBack();
    assert.deepEqual(await names(page), ['Variant 1', 'From a link']);
    await choose(page, 'Variant 1');
    assert.equal((await variantOf(page)).capacity, 7);
  });

  it('keep the work of two tabs on one variant, and a new tab shows the game that was edited', async () => {
    const context = await host.newContext();
    const one = await open('', { context });
    await press(one, 'Battle for Banana');
    await field(one, 'Rounds').fill('20');
    const other = await open('', { context });
    await press(one, 'Map');
    await paint(one, 'High ground', 'd1');
    await field(other, 'Hold turns').fill('2');
    await other.getByText('your work here goes on in a copy').waitFor();
    await one.reload();
    await one.getByRole('gridcell', { name: 'd1, High ground' }).waitFor();
    await Promise.all([one.close(), other.close()]);
    const page = await open('', { context });
    const found = [];
    for (const name of await names(page)) {
      await choose(page, name);
      const { map, holdTurns, rounds } = await variantOf(page);
      found.push([name, map[3], holdTurns, rounds]);
    }
    assert.deepEqual(found, [
      ['Variant 1', '^', 4, 20],
      ['Variant 1 (2)', '.', 2, 20],
    ]);
  });

  it('keep their figures and their game under way, over a reload and a visit to another', async () => {
    const page = await open('game="barrel" options="lastWeek=2"');
    const game = page.locator('monkey-barrel');
    const myTurn = () => game.getByRole('button', { name: /^Done/, disabled: false }).waitFor();
    await measure(page, 6);
    const csv = await savedBy(page, 'Save CSV');
    await tab(page, 'Play');
    await game.evaluate((own) => (own.pace = 0));
    await press(await ready(game), 'Play');
    await myTurn();
    const record = await recordOf(game);
    await inBar(page, 'New variant').click();
    await tab(page, 'Measure');
    await page.getByText('and bots play your variant').waitFor();
    await tab(page, 'Play');
    await button(game, 'Play').waitFor();
    await page.reload();
    await choose(page, 'Variant 1');
    await myTurn();
    assert.equal(await recordOf(game), record);
    await tab(page, 'Measure');
    assert.equal(`${await savedBy(page, 'Save CSV')}`, `${csv}`);
  });

  it("take in the first format's drafts, the browser's and the tab's, each once", async () => {
    const draft = sample('lab-1.json');
    const page = await openWith('game="battle" save="frozen"', [
      ['localStorage', 'lab:battle:frozen', draft.replace('"holdTurns":3', '"holdTurns":6')],
      ['sessionStorage', 'lab:battle:frozen', draft],
    ]);
    await page.reload();
    const all = await names(page);
    assert.equal((await variantOf(page)).holdTurns, 3);
    await choose(page, await list(page).locator('option:not(:checked)').textContent());
    assert.deepEqual([all, (await variantOf(page)).holdTurns], [['My variant', 'My variant (2)'], 6]);
  });

  it('open from a file in the second format, whole, and export to a file that another browser imports', async () => {
    const importInto = async (buffer) => {
      const page = await open('game="barrel" save="frozen"');
      await manage(page);
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Import')]);
      await chooser.setFiles({ name: 'shelf.json', mimeType: 'application/json', buffer });
      await page.getByText('1 item added').waitFor();
      return page;
    };
    const page = await importInto(await savedBy(await importInto(Buffer.from(sample('lab-2.json'))), 'Export all'));
    await choose(page, 'Small barrels');
    assert.equal(await capacity(page).inputValue(), '6');
    await press(page, 'Redo');
    assert.equal(await capacity(page).inputValue(), '5');
    await tab(page, 'Measure');
    await page.getByText('2 games played').waitFor();
    await tab(page, 'Playtests');
    assert.equal(await field(page, 'Thread').inputValue(), 'Good game!');
  });

  it('set a damaged one aside, and leave a newer one alone', async () => {
    const [damaged, newer] = ['a', 'b'].map((digit) => `variant:barrel:x:${digit.repeat(32)}`);
    const page = await openWith('game="barrel" save="x"', [
      ['localStorage', damaged, '{"version":2,"wo'],
      ['localStorage', newer, '{"version":3}'],
    ]);
    await page.getByText('could not be read').waitFor();
    assert.deepEqual(await page.evaluate('({ ...localStorage })'), {
      [`monkey-games:damaged:${damaged}`]: '{"version":2,"wo',
      [`monkey-games:${newer}`]: '{"version":3}',
    });
  });

  it('say when storage is full, last in their tab all the same, and are saved once a removal makes room', async () => {
    const page = await open('game="barrel"');
    await tab(page, 'Playtests');
    await field(page, 'Thread').fill('Chatter. '.repeat(200));
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
    await inBar(page, 'New variant').click();
    await capacity(page).fill('7');
    await page.getByText('storage is full').waitFor();
    await page.reload();
    assert.equal(await capacity(page).inputValue(), '7');
    await choose(page, 'Variant 1');
    await manage(page);
    await inBar(page, 'Remove this variant').click();
    const later = await open('game="barrel"', { context: page.context() });
    assert.equal(await capacity(later).inputValue(), '7');
  });

  it('end a walk with reloads as they end it without', () => {
    const inRules = (game, editor, act) => async (page, number) => {
      await press(page, game);
      await tab(page, 'Rules');
      await press(page, editor);
      await act(page, number);
    };
    const pressIfLive = async (own) => (await own.count()) && (await own.isEnabled()) && own.click();
    const managed = (act) => (page, number) => manage(page).then(() => act(page, number));
    const BATTLE = 'Battle for Banana';
    return assertReloadsLoseNothing({
      seed: 'lab',
      rounds: 2,
      reloads: 5,
      open: () => open(''),
      actions: {
        number: inRules(BATTLE, 'Numbers', (page, number) => field(page, 'Rounds').fill(`${number}`)),
        paint: inRules(BATTLE, 'Map', (page, number) => paint(page, 'High ground', `d${number}`)),
        type: inRules('Barrel of Monkeys', 'Text', (page, number) =>
          page.getByRole('textbox', { name: /differs/ }).fill(`capacity=${number}`),
        ),
        trial: (page, number) => tab(page, 'Measure').then(() => field(page, 'Games').fill(`${number}`)),
        undo: (page) => pressIfLive(button(page, 'Undo')),
        redo: (page) => pressIfLive(button(page, 'Redo')),
        add: (page) => inBar(page, 'New variant').click(),
        open: async (page, number) => list(page).selectOption({ index: number % (await names(page)).length }),
        rename: managed((page, number) => field(page, 'Name').fill(`Name ${number}`)),
        copy: managed((page) => inBar(page, 'Copy this variant').click()),
        remove: managed((page) => inBar(page, 'Remove this variant').click()),
        restore: managed((page) => pressIfLive(inBar(page, 'Undo the removal'))),
      },
      look: (page) => manage(page).then(() => page.locator('monkey-lab').ariaSnapshot()),
    });
  });
});
