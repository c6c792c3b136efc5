// The built scripts on pages in other languages.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { battle, createMatch } from '../../dist/machines/index.js';
import { axeViolations, paste, useHost } from './support/browser.js';
import { button, frames, GAMES, playToEnd, press, ready } from './support/games.js';
import { faultsIn, pseudo, PSEUDO } from './support/pseudo.js';

const host = useHost();
const PHONE = { viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' };
const script = (name) => `<script src="/embed/lang/${name}.js"></script>`;

async function stretched(tag, attributes) {
  const page = await host.open(PSEUDO + paste(tag, `lang="en-XA" pace="0" ${attributes}`), PHONE);
  const element = page.locator(tag);
  page.setDefaultTimeout(8000);
  await element.locator('svg:visible').first().waitFor();
  const faults = new Set();
  const look = async () => (await faultsIn(element)).forEach((fault) => faults.add(fault));
  const use = async (...names) => {
    for (const name of names) {
      await button(element, pseudo(name)).last().click();
      await frames(page, 2);
      await look();
    }
  };
  await frames(page);
  await look();
  return { page, element, look, use, found: () => [...faults] };
}

for (const { tag, short, clickStep } of GAMES) {
  describe(`<${tag}> in a stretched pseudo-language on a phone`, () => {
    it('has every word marked and none clipped, from the start screen to the end, the replay and the review', async () => {
      const options = tag === 'banana-battle' ? 'rounds=2' : short;
      const { page, element, look, use, found } = await stretched(tag, `seed="1" options="${options}"`);
      await use('Play', 'Rules', 'Close', 'Log', 'Close', 'My games', 'Close');
      for (const key of 'nah') {
        await page.keyboard.press(key);
        await frames(page);
        await look();
      }
      await playToEnd(element, clickStep, look);
      await use('Share', 'Close', 'Review');
      await button(element, pseudo('Close review')).waitFor();
      await use('To the start', 'Forward a turn', 'Close review', 'Annotate', 'Share');
      assert.deepEqual(found(), []);
    });

    it('has the same in the guide, a puzzle, a diagram and a game by post', async () => {
      const guide = await stretched(tag, '');
      await guide.use('Show me how');
      const puzzle = await stretched(tag, 'mode="puzzle" seed="1"');
      await playToEnd(puzzle.element, clickStep, puzzle.look);
      await puzzle.look();
      const post = await stretched(tag, 'mode="post"');
      await post.use('Start');
      const diagram = await stretched(tag, 'mode="diagram" seed="1"');
      assert.deepEqual(
        [guide, puzzle, post, diagram].flatMap(({ found }) => found()),
        [],
      );
    });
  });
}

describe('a page’s language', () => {
  const status = (element) => element.locator('[part=status]');
  const TABLE = 'players="human, human" options="players=2" pace="0" save="off"';
  const RECORD = GAMES[1].record;

  it('is the nearest lang, for each element by itself, with the script before or after the game’s', async () => {
    const games = `<div lang="de-AT">${paste('monkey-barrel', TABLE, RECORD)}</div><monkey-barrel lang="ja" ${TABLE}>${RECORD}</monkey-barrel><monkey-barrel lang="fi" ${TABLE}>${RECORD}</monkey-barrel>`;
    const page = await host.open(script('de') + games + script('ja'));
    const all = await page.locator('monkey-barrel').all();
    for (const [index, rules] of ['Regeln', 'ルール', 'Rules'].entries()) await button(all[index], rules).waitFor();
    assert.deepEqual(await page.locator('[part=frame]').evaluateAll((own) => own.map(({ lang }) => lang)), [
      'de-at',
      'ja',
      'en',
    ]);
    await press(all[1], '今週は終了');
    await all[0].evaluate((own) =>
      own.dispatchEvent(new CustomEvent('move-request', { detail: { move: 'buy', seat: 0 } })),
    );
    await all[0].getByText('Du hast zu wenig Erg.').first().waitFor();
  });

  it('parts names at its own comma', async () => {
    const page = await host.open(paste('monkey-barrel', `names="さくら、ليلى" ${TABLE}`));
    const element = await ready(page.locator('monkey-barrel'));
    assert.deepEqual(await element.evaluate(({ match }) => match.names), ['さくら', 'ليلى']);
  });

  it('may come late or change, and the log follows', async () => {
    const page = await host.open(paste('monkey-barrel', `lang="es" ${TABLE}`, RECORD));
    const element = await ready(page.locator('monkey-barrel'));
    await element.getByText('P1 buys barrel 1').first().waitFor();
    await page.addScriptTag({ url: '/embed/lang/es.js' });
    await element.getByText('P1 compra el barril 1 por 7 ergios.').first().waitFor();
    await element.evaluate((own) => (own.lang = 'en'));
    await element.getByText('P1 buys barrel 1').first().waitFor();
    assert.match(await status(element).textContent(), /your post/);
  });

  it('mirrors the panels in Arabic, and not the board', async () => {
    const sides = async (lang) => {
      const page = await host.open(script('ar') + paste('jungle-board', `lang="${lang}" ${TABLE}`, GAMES[0].record));
      const element = await ready(page.locator('jungle-board'));
      const x = async (selector) => (await element.locator(selector).first().boundingBox()).x;
      assert.deepEqual(await axeViolations(page), []);
      return [
        (await x('[part=board]')) < (await x('[part=controls]')),
        (await x('[aria-label*=a1]')) < (await x('[aria-label*=f1]')),
      ];
    };
    assert.deepEqual(
      [await sides('en'), await sides('ar')],
      [
        [true, true],
        [false, true],
      ],
    );
  });

  it('is reworded by JSON in the page, under a strict policy, with plurals if the compiler is there', async () => {
    const phrases = {
      'table.rules': '<b>Spielregeln</b>',
      'barrelGoods.ergs': '{count, plural, one {# Taler} other {# Talern}}',
    };
    const json = `<script type="application/json" data-phrases lang="de">${JSON.stringify(phrases)}</script>`;
    const headers = { 'content-security-policy': "default-src 'none'; script-src 'self'" };
    const page = await host.open(
      paste('monkey-barrel', `lang="de" ${TABLE}`, RECORD) + json + script('compiler') + script('de'),
      { headers },
    );
    await button(page, '<b>Spielregeln</b>').waitFor();
    await page.getByText('P1 kauft Fass 1 für 7 Talern.').first().waitFor();
  });

  it('reaches a board that stands alone, and leaves the lab English', async () => {
    const page = await host.open(
      `<div lang="pl">${script('pl')}${paste('battle-map')}${paste('monkey-lab', 'game="barrel"')}</div>`,
    );
    await page
      .locator('main > div > battle-map')
      .evaluate((own, view) => (own.view = view), createMatch(battle).view());
    await page.getByRole('grid', { name: 'Pole bitwy' }).waitFor();
    await press(page, 'Manage');
    await button(page, 'Export all').waitFor();
  });
});
