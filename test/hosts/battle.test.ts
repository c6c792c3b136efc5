import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { clickStep, keyStep } from './drivers/battle.js';
import { axeViolations, paste, useHost } from './support/browser.js';
import { playToEnd } from './support/games.js';

const host = useHost();

const PHONE = { viewport: { width: 316, height: 800 } };
const SKIRMISH =
  'options="rounds=3, setup=West knight e5|West storm e4|West militia e6 4|East storm h5|East militia h4|East mage i5"';

async function open(attributes, setup) {
  const page = await host.open(paste('banana-battle', `pace="0" ${attributes}`), setup);
  return page.locator('banana-battle');
}

/** Plays to the end screen, and gives the types of move that West made. */
async function finish(element, step, look) {
  await playToEnd(element, step, look);
  return element.evaluate(({ match }) => match.log(0).flatMap(({ seat, move }) => (seat === 0 ? move.type : [])));
}

describe('<banana-battle>, built', () => {
  it('plays a whole quick game by clicks at 300 px, from the start screen', async () => {
    const element = await open('seed="clicks"', PHONE);
    await element.getByRole('button', { name: 'Play', exact: true }).click();
    const sizes = await element
      .getByRole('gridcell')
      .evaluateAll((cells) =>
        cells.map((cell) => Math.min(cell.getBoundingClientRect().width, cell.getBoundingClientRect().height)),
      );
    assert.equal(sizes.length, 113);
    assert.ok(Math.min(...sizes) >= 24);
    const types = await finish(element, clickStep);
    for (const type of ['throw', 'move', 'attack', 'spawn', 'done']) assert.ok(types.includes(type), type);
    assert.match(await element.locator('.status').textContent(), /wins/);
    assert.equal(await element.page().evaluate('document.documentElement.scrollWidth'), 316);
  });

  for (const [name, setup] of [
    ['as it lies', {}],
    ['turned', PHONE],
  ]) {
    it(`plays a whole game by keyboard, with the map ${name}`, async () => {
      const types = await finish(await open(`players="human, bot:easy" seed="keys" ${SKIRMISH}`, setup), keyStep);
      for (const type of ['throw', 'move', 'attack']) assert.ok(types.includes(type), type);
    });
  }

  for (const [colorScheme, setup] of [
    ['light', PHONE],
    ['dark', {}],
  ]) {
    it(`has no axe violation at any kind of prompt, ${colorScheme}`, async () => {
      const element = await open(`players="human, human" seed="axe" ${SKIRMISH}`, { ...setup, colorScheme });
      const seen = new Set();
      const look = async () => {
        const prompt = (await element.locator('.status').textContent()).replace(/West|East|\d+|your \w+/g, '');
        if (!seen.has(prompt)) assert.deepEqual(await axeViolations(element.page()), [], prompt);
        seen.add(prompt);
      };
      await finish(element, clickStep, look);
      await look();
      assert.ok(seen.size >= 9, [...seen].join('\n'));
    });
  }
});
