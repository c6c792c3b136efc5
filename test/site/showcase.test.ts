import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { GAMES as MACHINES } from '../../machines/games.generated.ts';
import { sitting } from '../../machines/table/machine.ts';
import { GAMES as DRIVERS, playToEnd, press } from '../hosts/support/games.ts';
import { useHost } from '../hosts/support/browser.ts';
import { GAMES, useSite } from './support.ts';

const host = useHost();
const site = useSite(host);

const movesOf = (game) => game.evaluate(({ match }) => match.log().length);
const movedPast = (page, count) =>
  page.waitForFunction((past) => document.querySelector('#hero .stage > *').match?.log().length > past, count);

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1280, height: 640 },
]) {
  test(`at ${viewport.width} px the first screen has a game in motion, its two lines, and one tap to play`, async () => {
    const page = await site.visit('', { viewport });
    const game = page.locator('#hero jungle-board');
    await movedPast(page, 0);
    await movedPast(page, await movesOf(game));
    const play = page.getByRole('link', { name: 'Play now' });
    const snippet = page.locator('#hero code');
    for (const part of [game, snippet, play]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y + height <= viewport.height, `${part} ends at ${y + height}`);
    }
    assert.equal(
      await snippet.textContent(),
      `<script src="${site.home}embed/jungle-board.js"></script>\n<jungle-board></jungle-board>`,
    );
    await play.click();
    await game.getByRole('button', { name: 'Hint' }).waitFor();
    assert.deepEqual(await game.evaluate(({ match }) => match.bots), [null, 'normal']);
  });
}

test('under reduced motion the landing page’s bots wait to be asked, and can be paused again', async () => {
  const page = await site.visit('', { reducedMotion: 'reduce' });
  await page.getByRole('radio', { name: 'Barrel' }).check();
  const game = page.locator('#hero monkey-barrel');
  const bots = () => game.evaluate(({ match }) => match.bots.filter(Boolean).length);
  assert.equal(await bots(), 0);
  const before = await movesOf(game);
  await page.getByRole('button', { name: 'Watch' }).click();
  await movedPast(page, before);
  await page.getByRole('button', { name: 'Pause' }).click();
  assert.equal(await bots(), 0);
  assert.ok((await movesOf(game)) > before);
});

test('a diagram in the rules can be played, and reset', async () => {
  const diagram = (await site.visit('barrel/rules/')).locator('.diagram').first();
  const game = diagram.locator('monkey-barrel');
  await game.getByRole('grid').first().waitFor();
  const won = await game.evaluate(({ match }) => match.play(0, 'add 1 x3; invade 1; claim') && match.result);
  assert.deepEqual(won, { winners: [0], reason: 'flying-feces' });
  await diagram.getByRole('button', { name: 'Reset' }).click();
  assert.equal(await game.evaluate(({ match }) => match.view().barrels[0].monkeys), 7);
});

const family = (node) => Object.values(node.states).flatMap((child) => [child.id, ...family(child)]);

for (const { id, machine } of MACHINES) {
  test(`the chart of ${id} has every state, and lights the one that the game is in`, async () => {
    const page = await site.visit(`${id}/statechart/`);
    const drawn = await page.$$eval('.pair .state:not(.initial)', (all) => all.map(({ dataset }) => dataset.state));
    assert.deepEqual(drawn.sort(), family(machine.root).sort());
    await page.getByRole('radio', { name: 'Bots play' }).check();
    const seen = await page.locator(GAMES[id]).evaluate(
      (game) =>
        new Promise((done) => {
          const steps = [];
          game.pace = 0;
          game.match.subscribe(() => {
            const lit = [...document.querySelectorAll('.pair .state.active:not(.group)')].map(
              ({ dataset }) => dataset.state,
            );
            steps.push({
              phase: game.match.view().phase,
              lit,
              arrows: document.querySelectorAll('.arrow.passed').length,
            });
            if (steps.length === 40 || game.match.result) done(steps);
          });
        }),
    );
    seen.forEach(({ phase, lit, arrows }, index) => {
      assert.deepEqual(lit, [`${id}.${phase}`]);
      if (index && phase !== seen[index - 1].phase) assert.ok(arrows, `an arrow leads to ${phase}`);
    });
    assert.ok(seen.some(({ arrows }) => arrows));
  });
}

test('a chart follows a replay as it is stepped, and lights the life of each barrel', async () => {
  const page = await site.visit('barrel/statechart/');
  const lit = (chart) =>
    page.$$eval(`${chart} .state.active:not(.group)`, (all) => all.map(({ dataset }) => dataset.state));
  await page.locator('monkey-barrel').evaluate((game) => {
    const record = 'Game: barrel\nOptions: players=2, capacity=3\nDice: next P1\nP1: buy; add 1 x3; invade 1; claim';
    Object.assign(game, { players: '', record });
  });
  await press(page, 'Watch replay');
  const seen = [];
  for (let moves = 0; moves < 7; moves++) {
    await press(page, 'Forward a move');
    seen.push([...(await lit('.pair')), ...(await lit('#life'))].join(' ').replace(/barrel\w*\./g, ''));
  }
  const lives = ['', ' empty', ' filling', ' filling', ' full', ' empty'];
  assert.deepEqual(seen, [...lives.map((life) => `posting.drawn${life}`), 'over empty']);
});

test('the chart of a sitting has every state', async () => {
  const page = await site.visit('reference/sitting/');
  const drawn = await page.$$eval('.state:not(.initial)', (all) => all.map(({ dataset }) => dataset.state));
  assert.deepEqual(drawn.sort(), family(sitting.root).sort());
});

for (const { id, tag, tiny, tapStep } of DRIVERS) {
  test(`on a small phone the page of ${id} has the status, the board and the controls in sight in every phase`, async () => {
    const page = await site.visit(`${id}/`, { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
    const game = page.locator(tag);
    await game.evaluate((own, options) => void Object.assign(own, { options, pace: 0, seed: 'phone' }), tiny);
    await game.getByRole('button', { name: 'Play', exact: true }).tap();
    const outOfSight = () =>
      game.evaluate(({ shadowRoot }) => {
        const header = document.querySelector('header').getBoundingClientRect();
        const nodes = shadowRoot.querySelectorAll(
          '[part=status], [part=board], [part=controls], .controls button, .message p',
        );
        return [...nodes].flatMap((node) => {
          const { top, bottom } = node.getBoundingClientRect();
          return top < header.bottom || bottom > innerHeight ? node.className : [];
        });
      });
    await playToEnd(game, tapStep, async () => assert.deepEqual(await outOfSight(), []));
    assert.deepEqual([await outOfSight(), await page.evaluate('scrollY')], [[], 0]);
  });
}

test('the tables and the board of "Your own front end" are listed as they are, and each plays a game to its end', async () => {
  const page = await site.visit('guides/front-end/', { viewport: { width: 1200, height: 1000 } });
  const [jungle, barrel, battle] = DRIVERS;
  const ownButtons = async (table) => {
    const buttons = table.locator('move-buttons button');
    await ((await buttons.count()) ? buttons.first().click() : page.waitForTimeout(25));
  };
  for (const [file, step, change] of [
    ['first-table.html', barrel.clickStep, { options: barrel.tiny }],
    ['layout.html', battle.clickStep, { options: battle.tiny }],
    ['own-part.html', ownButtons, {}],
    ['table.jsx', jungle.clickStep, {}],
    ['board.js', jungle.clickStep, {}],
  ]) {
    const listing = await page.locator('figure', { hasText: file }).locator('pre').textContent();
    assert.equal(listing.replace(/\s/g, ''), readFileSync(`site/src/examples/${file}`, 'utf8').replace(/\s/g, ''));
    const game = page.locator(`#${file.split('.')[0]}-client > :is(monkey-table, jungle-field)`);
    await game.evaluate((own, more) => (own.scrollIntoView({ block: 'center' }), void Object.assign(own, more)), {
      ...change,
      pace: 0,
    });
    await playToEnd(game, step);
  }
  const meals = await page.locator('#table-client monkey-table').evaluate(
    ({ match }) =>
      match
        .log()
        .flatMap(({ effects }) => effects)
        .filter(({ type }) => type === 'ate').length,
  );
  assert.equal(await page.locator('#table-client output').textContent(), `Meals eaten: ${meals}`);
});

for (const [kind, file] of Object.entries({ plain: 'plain.js', react: 'react.jsx' })) {
  test(`the ${kind} client is listed as it is, and plays a game to its end`, async () => {
    const page = await site.visit('guides/front-end/');
    const squeezed = (text) => text.replace(/\s/g, '');
    const listing = await page.locator('figure', { hasText: file }).locator('pre').textContent();
    assert.equal(squeezed(listing), squeezed(readFileSync(`site/src/examples/${file}`, 'utf8')));

    const client = page.locator(`#${kind}-client`);
    const won = client.getByText(/^Won by (Ana|Bo|Cy)/);
    const done = client.getByRole('button', { name: 'done' });
    await client.getByRole('button', { name: 'buy' }).click();
    await client.getByText('Ana: 1 ergs').waitFor();
    while (!(await won.count())) {
      await done.click();
      await done.or(won).waitFor();
    }
    assert.equal(await client.getByRole('button').count(), 0);
  });
}

test('the machine run alone prints what its comments say', () => {
  const file = 'site/src/examples/machine.js';
  const promised = [...readFileSync(file, 'utf8').matchAll(/\/\/ (.*)/g)].map(([, line]) => line);
  assert.deepEqual(execFileSync(process.execPath, [file], { encoding: 'utf8' }).trim().split('\n'), promised);
});
