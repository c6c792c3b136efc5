// The designer's lab, built.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { barrel } from '../../dist/machines/index.js';
import { openRecord } from '../../machines/record/index.js';
import { botGame, mailed } from '../machines/record/support.js';
import { axeViolations, paste, useHost } from './support/browser.js';
import { press, ready, savedBy } from './support/games.js';
import { field, measure, paint, tab, variantOf } from './support/lab.js';

const host = useHost();

const open = (game, attributes = '', setup = {}) =>
  host.open(paste('monkey-lab', `game="${game}" ${attributes}`), setup);

const saved = async (page, name) => (await savedBy(page, name)).toString();

describe('<monkey-lab>', () => {
  it('points at a bad number, keeps work over a reload, and undoes it', async () => {
    const page = await open('barrel');
    await page.getByLabel('Capacity', { exact: true }).fill('0');
    assert.match(await page.getByRole('alert').first().textContent(), /"capacity" must be a whole number from 1/);
    await page.getByLabel('Capacity', { exact: true }).fill('7');
    await page.reload();
    assert.equal((await variantOf(page)).capacity, 7);
    await press(page, 'Undo');
    assert.equal((await variantOf(page)).capacity, 10);
  });

  it('opens work that was saved in the first format', async () => {
    const page = await open('battle', 'save="frozen"');
    await page.evaluate(
      (text) => localStorage.setItem('monkey-games:lab:battle:frozen', text),
      readFileSync('test/hosts/samples/lab-1.json', 'utf8'),
    );
    await page.reload();
    assert.equal((await variantOf(page)).squads.mage.attack, 9);
    await press(page, 'Undo');
    assert.deepEqual([(await variantOf(page)).squads.mage.attack, (await variantOf(page)).holdTurns], [8, 3]);
  });

  it("paints a map and takes a spreadsheet's cells, and the published tag plays that variant", async () => {
    const page = await open('battle');
    await press(page, 'Map');
    await paint(page, 'High ground', 'd1');
    await press(page, 'Squads');
    await page
      .getByRole('textbox', { name: /as text/ })
      .first()
      .fill('Name\tAttack\tDefence\tMove\tMen\tType\r\nWiz\t11\t2\t3\t4\tMage\r\n');
    await page.getByText('Not used: the column "Name".').waitFor();
    const options = await variantOf(page);
    assert.deepEqual([options.map[3], options.keepFormation, options.squads.mage.attack], ['^', true, 11]);
    const reader = await host.open(await page.getByRole('textbox', { name: 'A tag for your own page' }).inputValue());
    await press(await ready(reader.locator('banana-battle')), 'Play');
    assert.deepEqual(await reader.locator('banana-battle').evaluate(({ match }) => match.view().options), options);
  });

  it('flags a painted ruin until ruins are on, and keeps the number of cards as the deck shrinks and grows', async () => {
    const page = await open('jungle', 'options="cards=38"');
    await press(page, 'Cards');
    for (const name of ['Remove', 'Remove', 'Add a card', 'Add a card']) await press(page, name);
    await paint(page, 'Ruin', 'a1');
    await page.getByText('A painted ruin plays and prints as bare ground').waitFor();
    await press(page, 'Numbers');
    await page.getByText(/\d+ more options/).click();
    await field(page, 'Ruins').check();
    assert.deepEqual([await page.locator('.cautions').count(), await field(page, 'Cards').inputValue()], [0, '38']);
  });

  it('undoes and redoes by key on a Cyrillic layout', async () => {
    const page = await open('barrel');
    await field(page, 'Capacity').fill('7');
    const after = async (key, code) => {
      await field(page, 'Capacity').dispatchEvent('keydown', { key, code, ctrlKey: true });
      return field(page, 'Capacity').inputValue();
    };
    assert.deepEqual([await after('я', 'KeyZ'), await after('н', 'KeyY')], ['10', '7']);
  });

  it("has a usable width in a float or a cell, and keeps its look and its charts in a frame's document", async () => {
    const page = await host.open(
      `<figure style="float: right">${paste('monkey-lab', 'game="barrel" options="lastWeek=2"')}</figure>
      <iframe title="Preview" width="900" height="700" srcdoc="<!doctype html><table><tr><td></td><td>Words</table>"></iframe>`,
    );
    const look = (scope) =>
      scope
        .locator('.frame')
        .first()
        .evaluate((own) => [own.clientWidth > 600, getComputedStyle(own).backgroundColor]);
    assert.deepEqual(await look(page), [true, 'rgb(246, 237, 216)']);
    await page.evaluate(`frames[0].document.querySelector('td').append(document.querySelector('monkey-lab'))`);
    const frame = page.frameLocator('iframe');
    assert.deepEqual(await look(frame), [true, 'rgb(246, 237, 216)']);
    await measure(frame, 2);
    await frame.locator('monkey-lab-chart svg').first().waitFor();
  });

  const STRICT = { 'content-security-policy': "default-src 'none'; script-src 'self'" };

  for (const [how, headers] of [['in workers'], ['where workers are forbidden', STRICT]]) {
    it(`gives the command line's figures ${how}, and says what changed`, async () => {
      const page = await open('barrel', 'options="lastWeek=2"', { headers });
      const workers = [];
      page.on('worker', (worker) => workers.push(worker));
      await measure(page, 120);
      if (headers) assert.ok(host.errors.splice(0).every((error) => /worker/.test(error)));
      else assert.ok(workers.length);
      assert.match(await page.locator('.verdict').textContent(), /beyond noise/);
      const [, ...flags] = (await page.getByRole('textbox', { name: /command line/ }).inputValue()).split(' ');
      const csv = execFileSync(process.execPath, ['dist/cli/main.js', ...flags, '--csv'], {
        encoding: 'utf8',
        stdio: 'pipe',
      });
      assert.equal(await saved(page, 'Save CSV'), `\ufeff${csv}`);
    });
  }

  it('can be cancelled, keeping what it has found', async () => {
    const page = await open('jungle');
    await press(page, 'Measure');
    await page.locator('monkey-lab-chart svg').first().waitFor();
    await press(page, 'Cancel');
    await page.getByText(/^Stopped after \d+ of 200 games/).waitFor();
  });

  it('saves its charts as SVG, and replays the longest game until the rules change', async () => {
    const page = await open('barrel');
    await measure(page, 20);
    assert.match(await saved(page, 'Save charts as SVG'), /<svg[^>]* xmlns="http:\/\/www\.w3\.org\/2000\/svg"/);
    await press(page, 'Longest');
    await press(page, 'To the end');
    assert.match(await page.locator('monkey-barrel .status').textContent(), /win/);
    await tab(page, 'Rules');
    await field(page, 'Capacity').fill('7');
    await tab(page, 'Play');
    const game = page.locator('monkey-barrel');
    const capacityInPlay = async () => {
      await press(await ready(game), 'Play');
      return game.evaluate(({ match }) => match.view().options.capacity);
    };
    assert.equal(await capacityInPlay(), 7);
    await page.locator('.top').getByRole('button', { name: 'Undo' }).click();
    assert.equal(await capacityInPlay(), 10);
  });

  it("groups a thread of playtesters' results by variant, beside the bots' figures", async () => {
    const results = [{}, {}, { capacity: 6 }].map((options, seed) =>
      openRecord(botGame(barrel, { options, seed })).toCode(),
    );
    const page = await open('barrel');
    await tab(page, 'Playtests');
    await page
      .getByLabel('Thread')
      .fill(results.map((code) => mailed(`Barrel of Monkeys: I won!\n${code}`)).join('\n'));
    await page.getByText('Found 3 finished games of 2 variants.').waitFor();
    await page.getByRole('columnheader', { name: 'Bots' }).first().waitFor();
  });

  for (const [game, editors, colorScheme, width] of [
    ['jungle', ['Food', 'Cards', 'Text'], 'dark', 360],
    ['barrel', [], 'light', 360],
    ['battle', ['Squads', 'Results', 'Map', 'Setup'], 'light', 1100],
  ]) {
    it(`has no axe violation or sideways scroll on any panel of ${game}, ${colorScheme} at ${width} px`, async () => {
      const page = await open(game, '', { colorScheme, viewport: { width, height: 800 } });
      const check = async (where) =>
        assert.deepEqual(
          [await axeViolations(page), await page.evaluate('document.documentElement.scrollWidth')],
          [[], width],
          where,
        );
      await check('Numbers');
      for (const name of editors) await press(page, name).then(() => check(name));
      await measure(page, 4).then(() => check('Measure'));
      await press(page, 'Manage');
      for (const name of ['Play', 'Playtests', 'Publish', 'Print']) await tab(page, name).then(() => check(name));
    });
  }
});
