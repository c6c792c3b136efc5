// The builder's set-up board, the daily page and the strategy articles.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { barrel, findPuzzle } from '../../machines/index.js';
import { axeViolations, useHost } from '../hosts/support/browser.ts';
import { GAMES, useSite } from './support.ts';

const host = useHost();
const site = useSite(host);

async function setUp(game, show) {
  const page = await site.visit(`builder/?game=${game}`);
  await page.getByRole('radio', { name: show }).check();
  await page.getByRole('combobox', { name: 'Position' }).selectOption('setup');
  const board = page.locator('#setup');
  const paint = async (group, brush, place) => {
    await board
      .getByRole('group', { name: group, exact: true })
      .getByRole('radio', { name: brush, exact: true })
      .check();
    await board.locator(`[data-place="${place}"]`).click();
  };
  const snippet = () => page.getByRole('textbox', { name: 'Snippet' }).inputValue();
  return { page, board, paint, snippet, refusal: () => board.locator('.problem').textContent() };
}

test('a blogger sets a card up, is refused an impossible hand, and pastes a puzzle that works', async () => {
  const { page, paint, snippet, refusal } = await setUp('jungle', 'A puzzle');
  await paint('Monkeys', 'P1', 'c3');
  await paint('On the card', 'Jaguar, across', 'b2');
  await paint('In a monkey’s hand', 'rock', 'c3');
  await paint('In a monkey’s hand', 'whole nut', 'c3');
  assert.equal(await refusal(), 'P1 holds a whole nut and a rock, which would have cracked it.');
  await page.getByRole('textbox', { name: 'Goal' }).fill('poo 2');
  assert.deepEqual(await axeViolations(page), []);
  await page.reload();
  const reader = await host.open(await snippet());
  await reader.getByText('Gain 2 poo').waitFor();
  const { card, monkeys } = await reader.locator('jungle-board').evaluate((own) => own.match.view());
  assert.deepEqual([card[1], monkeys[0].square, monkeys[0].items], ['TJJ..T', 'c3', ['rock']]);
});

test('barrels are made and filled, but not past the brim', async () => {
  const { board, paint, snippet, refusal } = await setUp('barrel', 'A diagram');
  await board.getByRole('button', { name: 'New barrel for P1' }).click();
  for (let count = 0; count < 4; count++) await paint('Barrels', 'Add a monkey', '1');
  assert.equal(await refusal(), 'Barrel 1 has 11 monkeys, and a full one holds 10.');
  assert.match(await snippet(), /mode="diagram" options="setup=week 4\|barrel P2 10\|barrel P3 4\|barrel P1 0\|/);
});

test('squads are placed by keyboard, and a side cannot lose its last', async () => {
  const { page, board, paint, snippet, refusal } = await setUp('battle', 'A diagram');
  await board.locator('[data-place="c3"]').focus();
  await page.keyboard.press('Enter');
  await paint('Either side', 'Remove', 'g5');
  assert.equal(await refusal(), 'East needs a squad.');
  assert.match(await snippet(), /East militia g5\|West militia c3, opener=West/);
});

test('solving the day’s puzzle goes on with the streak, and a day’s gap ends it', async () => {
  const page = await (await host.newContext()).newPage();
  await page.clock.setFixedTime('2027-03-01T12:00Z');
  await page.goto(`${site.home}daily/`);
  await page.evaluate(() => localStorage.setItem('monkey-games:daily:jungle', '2027-02-25 2027-02-27 2027-02-28'));
  await page.getByRole('radio', { name: 'Barrel' }).check();
  assert.equal(await page.locator('#streak').textContent(), 'Streak: 2 days.');
  await page.getByText('Win by Flying Feces in this post.').waitFor();
  const { solution } = await findPuzzle(barrel, { seed: '2027-03-01' });
  await page.locator('monkey-barrel').evaluate((own, moves) => own.match.play(0, moves), solution.join(';'));
  await page.getByText('Streak: 3 days.').waitFor();
  await page.clock.setFixedTime('2027-03-03T00:01Z');
  await page.reload();
  await page.getByText('No streak yet. Your best is 3.').waitFor();
});

test('each article’s diagrams and puzzle run with no complaint', async () => {
  for (const [game, tag] of Object.entries(GAMES)) {
    const page = await site.visit(`${game}/strategy/`);
    await page.locator(`${tag}[mode=puzzle]`).getByRole('grid').waitFor();
    await page.locator(`${tag}[mode=diagram] .mark`).first().waitFor();
    assert.deepEqual(await page.locator(tag).getByRole('alert').allTextContents(), []);
  }
});
