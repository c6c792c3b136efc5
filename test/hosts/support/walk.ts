import assert from 'node:assert/strict';
import { keyOf, Random } from '../../../machines/core/random.js';

/**
 * Takes each of a page's actions `rounds` times, in a seeded order, on two pages. One is reloaded at random, and after
 * each reload and at the end both must look the same. An action is given the page and a number from 1 to 9.
 */
export async function assertReloadsLoseNothing({ open, actions, look, seed, rounds = 1, reloads = 4 }) {
  const random = new Random(keyOf(seed), 'walk', 0);
  const shuffled = (items) =>
    items
      .map((item) => [random.below(1e6), item])
      .sort(([one], [other]) => one - other)
      .map(([, item]) => item);
  const steps = shuffled(Array(rounds).fill(Object.keys(actions)).flat());
  const stops = new Set([...shuffled([...steps.keys()]).slice(0, reloads), steps.length - 1]);
  const pages = [await open(), await open()];
  const looks = new Set();
  for (const [at, name] of steps.entries()) {
    const number = 1 + random.below(9);
    await Promise.all(pages.map((page) => actions[name](page, number)));
    if (!stops.has(at)) continue;
    await pages[1].reload();
    const [steady, reloaded] = await Promise.all(pages.map(look));
    assert.deepEqual(reloaded, steady, `The pages differ after ${steps.slice(0, at + 1).join(', ')}.`);
    looks.add(JSON.stringify(steady));
  }
  assert.ok(looks.size > Math.max(1, reloads / 2), 'The walk hardly changed what is compared.');
}
