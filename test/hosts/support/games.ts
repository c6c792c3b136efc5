import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { GAMES as FACTS } from '../../components/support/games.js';
import { isOver } from '../drivers/hands.js';

/** The built library as a script for a page, which defines `library`. */
export const [{ text: LIBRARY }] = buildSync({
  entryPoints: ['dist/machines/index.js'],
  bundle: true,
  globalName: 'library',
  write: false,
  external: ['node:*'],
  logLevel: 'silent',
}).outputFiles;

/** Each game's facts, with the drivers that play it as a person would. */
export const GAMES = await Promise.all(
  FACTS.map(async (game) => ({ ...game, ...(await import(`../drivers/${game.id}.js`)) })),
);

/** The button of exactly this name, in a page or an element. */
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const press = (scope, name) => button(scope, name).click();

/** The bytes of the file that pressing this button saves. */
export async function savedBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await download.path());
}

export const movesOf = (element) => element.evaluate((own) => own.match?.log().length);

export const recordOf = (element) => element.evaluate((own) => own.match?.toText());

/** Waits until the element has drawn a board. */
export async function ready(element) {
  await element.locator('[part=board] svg').first().waitFor();
  return element;
}

/** Takes `step` until the end screen shows, and calls `between` before each. */
export async function playToEnd(element, step, between = () => {}) {
  for (let steps = 0; !(await isOver(element)); steps++) {
    if (steps > 5000) throw new Error('The game does not end.');
    await between();
    await step(element);
  }
}

/** Lets the page draw a few frames. */
export const frames = (page, count = 5) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise((go) => requestAnimationFrame(go));
  }, count);
