import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useHost } from '../hosts/support/browser.ts';
import { assertReloadsLoseNothing } from '../hosts/support/walk.ts';
import { makeRoom } from '../rooms/support/pages.ts';
import { startServer } from '../rooms/support/server.ts';
import { GAMES, useSite } from './support.ts';

const host = useHost();
const site = useSite(host);

const NAMES = ['A "b" & [c]', '<i>Zoë</i>'];
const CHOICES = {
  jungle: ['stamina', 9],
  barrel: ['capacity', 6],
  battle: ['holdTurns', 2],
};

async function build(game, options) {
  const page = await site.visit(`builder/?game=${game}`, options);
  const own = page.locator(`[data-game="${game}"]`);
  await page.getByRole('combobox', { name: 'Players' }).selectOption('seats');
  await own.locator('[data-seat]').nth(1).selectOption('bot:easy');
  await own.getByText('Options', { exact: true }).click();
  await own.locator(`[data-option="${CHOICES[game][0]}"]`).fill(String(CHOICES[game][1]));
  await page.getByRole('textbox', { name: 'Names' }).fill(NAMES.join(', '));
  await page.getByRole('radio', { name: 'Dark' }).check();
  return page;
}

async function snippetOf(page, kind) {
  await page.getByRole('radio', { name: kind }).check();
  await page.waitForFunction(() => document.querySelector('#snippet textarea').value);
  return page.getByRole('textbox', { name: 'Snippet' }).inputValue();
}

async function assertChosen(element, game) {
  await element.getByRole('grid').first().waitFor();
  const [option, value] = CHOICES[game];
  assert.deepEqual(
    await element.evaluate(
      ({ match, theme }, name) => [match.names.slice(0, 2), match.bots.slice(0, 2), match.view().options[name], theme],
      option,
    ),
    [NAMES, [null, 'easy'], value, 'dark'],
  );
}

for (const [game, tag] of Object.entries(GAMES)) {
  test(`the preview, the tag, the inline paste and the frame of ${game} all give the chosen game`, async () => {
    const page = await build(game);
    await assertChosen(page.locator(tag), game);
    for (const kind of ['Tag', 'Inline']) {
      const snippet = await snippetOf(page, kind);
      assert.equal(snippet.includes(site.home), kind === 'Tag');
      await assertChosen((await host.open(snippet)).locator(tag), game);
    }
    const frame = (await snippetOf(page, 'Frame')).replace('<iframe', '<iframe sandbox="allow-scripts"');
    const framed = (await host.open(frame)).frameLocator('iframe').locator(tag);
    await assertChosen(framed, game);
    assert.equal((await framed.boundingBox()).height, 680);
  });
}

test('a language reaches the preview, the tag, the inline paste and the frame', async () => {
  const page = await site.visit('builder/?game=barrel');
  const spoken = (scope) => scope.getByRole('button', { name: 'プレイ', exact: true }).waitFor();
  await page.getByRole('combobox', { name: 'Language' }).selectOption('Japanese');
  await spoken(page);
  for (const kind of ['Tag', 'Inline']) await spoken(await host.open(await snippetOf(page, kind)));
  await spoken((await host.open(await snippetOf(page, 'Frame'))).frameLocator('iframe'));
});

test('a shortcode has no bracket or quote inside a value, and Copy copies it', async () => {
  const page = await build('jungle', { permissions: ['clipboard-read', 'clipboard-write'] });
  await snippetOf(page, 'WordPress');
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    '[jungle-board players="human, bot:easy" names="A &quot;b&quot; &amp; &#91;c&#93;, &lt;i&gt;Zoë&lt;/i&gt;" options="stamina=9" theme="dark"]',
  );
});

test('a bad option is named, and its snippet cannot be copied until it is mended', async () => {
  const page = await build('barrel');
  const copy = page.getByRole('button', { name: 'Copy', exact: true });
  await page.locator('[data-option="capacity"]').fill('0');
  await page.locator('#snippet').getByRole('alert').getByText('"capacity"').waitFor();
  assert.ok(await copy.isDisabled());
  await page.locator('[data-option="capacity"]').fill('');
  assert.ok(await copy.isEnabled());
});

test('the script that is offered is the chosen game’s', async () => {
  const page = await site.visit('builder/');
  await page.getByRole('radio', { name: 'Battle for Banana' }).check();
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download the script').click()]);
  assert.equal(download.suggestedFilename(), 'banana-battle.js');
});

test('a frame page passes on the documented attributes and no others', async () => {
  const page = await site.visit('embed/barrel/?players=2&amp;pace=0&autoplay=false&onclick=x&style=y#?secret=z');
  assert.deepEqual(await page.locator('monkey-barrel').evaluate((game) => game.getAttributeNames()), [
    'players',
    'pace',
  ]);
});

test('after Download the tag loads that file, and choices outlast leaving the page and coming back', async () => {
  const page = await build('barrel');
  await Promise.all([page.waitForEvent('download'), page.getByText('Download the script').click()]);
  const snippet = await snippetOf(page, 'Tag');
  assert.match(snippet, /^<script src="monkey-barrel\.js">.*capacity=6/s);
  await page.getByRole('radio', { name: 'Battle for Banana' }).check();
  await page.getByRole('main').getByRole('link', { name: 'Theming' }).click();
  await page.waitForURL(/theming/);
  await page.goBack();
  assert.ok((await snippetOf(page, 'Tag')).includes(`${site.home}embed/banana-battle.js`));
  await page.getByRole('radio', { name: 'Barrel of Monkeys' }).check();
  assert.equal(await snippetOf(page, 'Tag'), snippet);
});

test('an empty field shows the preset’s value, and a forum game seats all who are named or asked for', async () => {
  const page = await site.visit('builder/');
  const own = page.locator('[data-game="jungle"]');
  const cards = () => own.locator('[data-option="cards"]').getAttribute('placeholder');
  assert.equal(await cards(), '39');
  await own.getByRole('combobox', { name: 'Preset' }).selectOption('quick');
  assert.equal(await cards(), '12');
  await page.getByRole('combobox', { name: /^Players/ }).selectOption('post');
  await page.getByRole('textbox', { name: 'Names' }).fill('Ana, Bo, Cy');
  const seated = async (count) => {
    const fields = page.locator('#preview .names input');
    await fields.nth(count - 1).waitFor();
    return fields.evaluateAll((all) => all.map(({ value }) => value));
  };
  assert.deepEqual(await seated(3), ['Ana', 'Bo', 'Cy']);
  await own.getByRole('combobox', { name: 'Number of players' }).selectOption('4');
  assert.deepEqual(await seated(4), ['Ana', 'Bo', 'Cy', '']);
  assert.equal(await page.locator('[data-option="retreats"] :checked').textContent(), '(automatic)');
});

test('a walk through the builder ends with reloads as it does without', () => {
  const own = (page) => page.locator('[data-game]:visible');
  const pick = async (all, number) => all.nth(number % (await all.count())).check();
  return assertReloadsLoseNothing({
    seed: 'builder',
    reloads: 2,
    open: () => site.visit('builder/?game=barrel'),
    actions: {
      game: (page, number) => pick(page.locator('[name=game]'), number),
      theme: (page, number) => pick(page.locator('#choices [name=theme]'), number),
      kind: (page, number) => pick(page.locator('[name=kind]:not([value=inline])'), number),
      start: (page, number) => page.locator('[name=start]').selectOption({ index: number % 3 }),
      preset: (page) => own(page).locator('[data-preset]').selectOption({ index: 1 }),
      names: (page, number) => page.locator('#choices [name=names]').fill(`Ana ${number}, Bo`),
      seed: (page, number) => page.locator('[name=seed]').fill(`seed ${number}`),
      async option(page, number) {
        if (!(await own(page).locator('details[open]').count())) await own(page).locator('summary').click();
        await own(page).locator('[type=number]').nth(number).fill(`${number}`);
      },
    },
    look: (page) => Promise.all(['#choices', '#snippet'].map((form) => page.locator(form).ariaSnapshot())),
  });
});

test('with a server’s address, the tag and the frame make a live room there, and the shortcode names it', async (t) => {
  const server = await startServer(':memory:');
  t.after(() => server.kill());
  const page = await site.visit('builder/?game=barrel');
  await page.getByRole('combobox', { name: /^Players/ }).selectOption('room');
  await page.locator('#snippet').getByRole('alert').getByText('server’s address').waitFor();
  await page.getByRole('textbox', { name: 'Your rooms server' }).fill(server.address);
  await page.getByRole('textbox', { name: 'Seconds a turn' }).fill('90');
  await page.getByRole('combobox', { name: 'Number of players' }).selectOption('4');
  assert.equal(
    await snippetOf(page, 'WordPress'),
    `[monkey-barrel server="${server.address}/" players="4" clock="90"]`,
  );
  for (const kind of ['Tag', 'Frame']) {
    const blog = await host.open(await snippetOf(page, kind));
    const scope = kind === 'Frame' ? blog.frameLocator('iframe') : blog;
    assert.ok((await makeRoom(scope)).startsWith(server.address));
    await scope.getByText('Each turn has 90 seconds').waitFor();
    const made = await scope.locator('monkey-room').evaluate(({ chair }) => [chair.game, chair.names.length]);
    assert.deepEqual(made, ['barrel', 4]);
    await blog.close();
  }
});
