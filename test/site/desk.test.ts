// The zookeepor's desk, on the game's page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useHost } from '../hosts/support/browser.ts';
import { press } from '../hosts/support/games.ts';
import { assertReloadsLoseNothing } from '../hosts/support/walk.ts';
import { useSite } from './support.ts';

const host = useHost();
const site = useSite(host);

const desk = (page) => page.locator('zookeepor-desk');
const list = (page) => desk(page).getByRole('textbox', { name: /^Announcements/ });
const week = (page) => desk(page).getByLabel('Any day of the week');
const others = (page) => desk(page).getByRole('combobox', { name: 'Other lists' });

async function openIn(context) {
  const page = await context.newPage();
  await page.goto(`${site.home}barrel/`);
  return page;
}

test('each tab keeps its own list, week and report, and a later tab offers both lists', async () => {
  const context = await host.newContext();
  const [ANA, BO] = ['2026-03-02 Ana: buy\n2026-03-09 Ana: add 1', '2026-04-06 Bo: buy'];
  const one = await openIn(context);
  await list(one).fill(ANA);
  await week(one).fill('2026-03-03');
  const other = await openIn(context);
  assert.equal(await list(other).inputValue(), ANA);
  await list(other).fill(BO);
  await one.reload();
  await desk(one).getByText('Week 1: 0 failed').waitFor();
  assert.deepEqual([await list(one).inputValue(), await week(one).inputValue()], [ANA, '2026-03-03']);
  await Promise.all([one.close(), other.close()]);
  const later = await openIn(context);
  assert.equal(await list(later).inputValue(), BO);
  await others(later).selectOption({ index: 1 });
  assert.equal(await list(later).inputValue(), ANA);

  await list(later).fill('');
  assert.equal(await later.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':desk:')).length), 1);
});

test('the desk keeps its look in a frame, and has a usable width in a float or a cell', async () => {
  const page = await site.visit('barrel/');
  await list(page).waitFor();
  const looks = await desk(page).evaluate(async (own) => {
    const frame = document.body.appendChild(Object.assign(document.createElement('iframe'), { width: 700 }));
    const { body } = frame.contentDocument;
    body.innerHTML = '<figure style="float: right" id="a"></figure><table><tr><td id="b"></td><td>Words</td></table>';
    return [own.parentElement, ...body.querySelectorAll('[id]')].map((box) => {
      box.append(own);
      return [getComputedStyle(own.shadowRoot.querySelector('.frame')).padding, own.clientWidth >= 400];
    });
  });
  assert.deepEqual(looks, Array(3).fill(['16px', true]));
});

test('a walk at the desk ends with reloads as it does without', () =>
  assertReloadsLoseNothing({
    seed: 'desk',
    rounds: 2,
    reloads: 3,
    open: () => site.visit('barrel/'),
    actions: {
      add: async (page, number) => list(page).fill(`${await list(page).inputValue()}2026-03-1${number} Ana: buy\n`),
      replace: (page, number) => list(page).fill(`2026-03-0${number} Bo: add 1\n`),
      week: (page, number) => week(page).fill(`2026-03-1${number}`),
      report: (page) => press(desk(page), 'Make the report'),
    },
    look: (page) =>
      list(page)
        .waitFor()
        .then(() => desk(page).ariaSnapshot()),
  }));
