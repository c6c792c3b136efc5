// The manual's recipes for pages that are written by hand.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import MarkdownIt from 'markdown-it';
import { filesOf, OPENING, recipe, swapped } from './recipes/manual.js';
import { movesOf, playAWhile, recordOf } from './recipes/play.js';
import { embed, projectFor, serveFolder, tool, visit } from './recipes/project.js';
import { useHost } from './support/browser.js';

const host = useHost();

function upload() {
  for (const tag of ['jungle-board', 'monkey-barrel', 'banana-battle'])
    host.server.pages.set(`/${tag}.js`, { body: embed(tag) });
}

function open(body, setup) {
  upload();
  return host.open(body, setup);
}

const first = (guide, heading) => recipe(guide, heading)[0].code;

test('the paste plays', async () => {
  await playAWhile((await open(first('embedding', 'The paste'))).locator('jungle-board'));
});

test('the attributes set up the game', async () => {
  const page = await open(first('embedding', 'Setting up the game'));
  assert.match(await recordOf(page.locator('jungle-board')), /Name P2: Kong\nBot P2: hard\nOptions: cards=12, ruins\n/);
});

test('the fallback shows only where the game cannot run', async () => {
  const code = first('embedding', 'Feeds and readers without scripts');
  assert.ok(await (await open(code, { javaScriptEnabled: false })).getByText('on my blog').isVisible());
  const page = await open(code);
  await page.locator('[part~=board]').waitFor();
  assert.ok(!(await page.getByText('on my blog').isVisible()));
});

test('the style for a deferred script reserves exactly the height of the game', async () => {
  const heights = [];
  for (const javaScriptEnabled of [false, true]) {
    const page = await open(first('embedding', 'Size'), { javaScriptEnabled });
    if (javaScriptEnabled) await page.locator('[part~=board]').waitFor();
    heights.push((await page.locator('banana-battle').boundingBox()).height);
  }
  assert.deepEqual(heights, [680, 680]);
});

test('the strict policy is enough, and with allow-duplicates for two scripts', async () => {
  const [name, policy] = first('embedding', 'A strict Content Security Policy').trim().split(': ');
  const paste = first('embedding', 'The paste');
  await playAWhile((await open(paste, { headers: { [name]: policy } })).locator('jungle-board'));
  const two = paste + paste.replaceAll('jungle-board', 'monkey-barrel');
  await playAWhile((await open(two, { headers: { [name]: `${policy} 'allow-duplicates'` } })).locator('monkey-barrel'));
});

test('Markdown passes a fenced record to the game, and the post goes on outside it', async () => {
  const page = await open(
    new MarkdownIt({ html: true, typographer: true, linkify: true }).render(first('hosts', 'Markdown')),
  );
  assert.deepEqual(await movesOf(page.locator('banana-battle')), OPENING);
  assert.ok(await page.locator('main > p', { hasText: 'The post goes on here.' }).isVisible());
  assert.ok(!(await page.locator('banana-battle > pre').isVisible()));
});

test('Markdown passes the bare paste', async () => {
  const page = await open(new MarkdownIt({ html: true }).render(first('embedding', 'The paste')));
  await playAWhile(page.locator('jungle-board'));
});

test('MDX in Astro plays and replays', async (t) => {
  const project = projectFor(t, {
    ...filesOf(recipe('hosts', 'MDX in Astro')),
    'astro.config.js': "import mdx from '@astrojs/mdx'; export default { integrations: [mdx()] };",
    'public/banana-battle.js': embed('banana-battle'),
  }).linkPackages();
  await project.run(tool('astro'), 'build');
  const page = await visit(host, `${await serveFolder(t, project.folder, 'dist')}/battle/`);
  const [game, replay] = await page.locator('banana-battle').all();
  assert.match(await recordOf(game), /Options: hold=total/);
  assert.deepEqual(await movesOf(replay), OPENING);
  await playAWhile(game);
});

for (const [tag, charset] of [
  ['monkey-barrel', 'utf-8'],
  ['jungle-board', 'windows-1252'],
  ['banana-battle', 'shift_jis'],
]) {
  test(`${tag} plays from a script pasted inline in a ${charset} page`, async () => {
    assert.doesNotMatch(embed(tag).trimEnd(), /[^ -~]|<\/script|<!--/i);
    const paste = first('hosts', 'A blog with no uploads').replaceAll('monkey-barrel>', `${tag}>`);
    const page = await host.open(swapped(paste, '/* all of monkey-barrel.js */', embed(tag)), {
      headers: { 'content-type': `text/html; charset=${charset}` },
    });
    assert.equal((await page.evaluate('document.characterSet')).toLowerCase(), charset);
    await playAWhile(page.locator(tag));
  });
}

test('the frame plays from another origin, and the game fits it', async (t) => {
  const site = await serveFolder(t, 'site/dist');
  const page = await host.open(swapped(first('hosts', 'A frame'), 'https://example.com', site));
  const game = page.frameLocator('iframe').locator('jungle-board');
  assert.match(await recordOf(game), /Bot P2: normal\nOptions: cards=12\n/);
  await playAWhile(game);
  assert.equal(await game.evaluate(() => document.documentElement.scrollHeight), 680);
});
