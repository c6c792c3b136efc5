// The designer's lab, built.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { barrel, loadMatch } from '../../dist/machines/index.js';
import { openRecord } from '../../machines/record/index.js';
import { botGame, mailed } from '../machines/record/support.js';
import { axeViolations, paste, useHost } from './support/browser.js';
import { press, ready, savedBy } from './support/games.js';

const host = useHost();

const open = (game, attributes = '', setup = {}) =>
  host.open(paste('monkey-lab', `game="${game}" ${attributes}`), setup);
const tab = (page, name) => page.getByRole('tab', { name, exact: true }).click();

async function variantOf(page) {
  await tab(page, 'Publish');
  return loadMatch(await page.getByRole('textbox', { name: 'The code' }).inputValue()).view().options;
}

async function measure(page, games) {
  await tab(page, 'Measure');
  await page.getByLabel('Games', { exact: true }).fill(`${games}`);
  await press(page, 'Run');
  await page.getByText(`${games} games played`).waitFor();
}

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
    await page.getByRole('gridcell', { name: /^d1, / }).click();
    await press(page, 'Squads');
    await page
      .getByRole('textbox', { name: /as text/ })
      .first()
      .fill('Type\tAttack\tDefence\tMove\tMen\r\nMage\t11\t2\t3\t4\r\n');
    const options = await variantOf(page);
    assert.deepEqual([options.map[3], options.squads.mage.attack], ['^', 11]);
    const reader = await host.open(await page.getByRole('textbox', { name: 'A tag for your own page' }).inputValue());
    await press(await ready(reader.locator('banana-battle')), 'Play');
    assert.deepEqual(await reader.locator('banana-battle').evaluate(({ match }) => match.view().options), options);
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

  it('saves its charts as SVG, and replays the longest game', async () => {
    const page = await open('barrel');
    await measure(page, 20);
    assert.match(await saved(page, 'Save charts as SVG'), /<svg[^>]* xmlns="http:\/\/www\.w3\.org\/2000\/svg"/);
    await press(page, 'Longest');
    await press(page, 'To the end');
    assert.match(await page.locator('monkey-barrel .status').textContent(), /win/);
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
      for (const name of ['Play', 'Playtests', 'Publish', 'Print']) await tab(page, name).then(() => check(name));
    });

    it(`prints ${game} on as many sheets of A4 as of Letter`, async () => {
      const page = await open(game);
      await tab(page, 'Print');
      const pieces = await page.locator('.pages figure').count();
      for (const format of ['A4', 'Letter']) {
        const sheets = (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
        assert.ok([1, 2].includes(sheets - pieces), `${sheets} sheets of ${format} for ${pieces} pages of pieces`);
      }
    });
  }
});
