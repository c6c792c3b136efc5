import assert from 'node:assert/strict';
import { clickStep as barrel } from '../drivers/barrel.js';
import { clickStep as battle } from '../drivers/battle.js';
import { clickStep as jungle } from '../drivers/jungle.js';

const DRIVERS = { jungle, barrel, battle };

/** The running match's record as text, once there is one. */
export async function recordOf(element) {
  await element.locator('[part~=board]').waitFor();
  return element.evaluate((game) => game.match.toText());
}

export async function movesOf(element) {
  const lines = (await recordOf(element)).split('\n\n')[1] ?? '';
  return lines.match(/(?<=[:;] )[^;\n]+/g) ?? [];
}

/** Plays by clicks, through the start screen if it shows, until the first seat has made a few more moves. */
export async function playAWhile(element) {
  await element.locator('[part~=board]').waitFor();
  await element.scrollIntoViewIfNeeded();
  await element.evaluate((game) => (game.pace = 0));
  if (await element.evaluate((game) => !game.match))
    await element.getByRole('button', { name: 'Play', exact: true }).click();
  const made = () => element.evaluate(({ match }) => match.log().filter(({ seat }) => seat === 0).length);
  const step = DRIVERS[await element.evaluate(({ match }) => match.game.id)];
  const enough = (await made()) + 3;
  for (let tries = 0; (await made()) < enough; tries++) {
    assert.ok(tries < 1000, 'clicks make no moves');
    await step(element);
  }
}
