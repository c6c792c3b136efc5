// The built zip in a real WordPress: an administrator installs it, an Author publishes, and a reader plays.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { barrel, battle, createMatch } from '../../machines/index.js';
import { OPENING, recipe } from '../hosts/recipes/manual.js';
import { movesOf, playAWhile, recordOf } from '../hosts/recipes/play.js';
import { visit } from '../hosts/recipes/project.js';
import { launch, useHost } from '../hosts/support/browser.js';
import { makeRoom, seatOf } from '../rooms/support/pages.js';
import { startServer } from '../rooms/support/server.js';
import { PASSWORD, startWordPress } from './support/wordpress.js';

const LOOPBACK_ONLY = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
const TAGS = ['jungle-board', 'monkey-barrel', 'banana-battle'];
const [{ code: SHORTCODE }, { code: REPLAY }] = recipe('hosts', 'WordPress');

const host = useHost(LOOPBACK_ONLY);
let site, office, author, nonce;

async function logIn(user, destination) {
  const page = await (await office.newContext()).newPage();
  page.setDefaultTimeout(120_000);
  await page.request.post(`${site.origin}/wp-login.php`, { form: { log: user, pwd: PASSWORD }, maxRedirects: 0 });
  await page.goto(`${site.origin}/wp-admin/${destination}`);
  return page;
}

before(async () => {
  site = await startWordPress();
  office = await launch(LOOPBACK_ONLY);
  const admin = await logIn('admin', 'plugin-install.php?tab=upload');
  await admin.setInputFiles('#pluginzip', 'dist/monkey-games-wordpress.zip');
  await admin.getByRole('button', { name: 'Install Now' }).click();
  await admin.getByRole('link', { name: 'Activate Plugin' }).click();
  await admin.getByText('Plugin activated.').waitFor();
  author = await logIn('author', 'admin-ajax.php?action=rest-nonce');
  nonce = await author.innerText('body');
});

afterEach(() => assert.deepEqual(site.warnings(), []));

after(async () => {
  await office?.close();
  site?.stop();
});

/** As the editor does it. Gives the post's address. */
async function publish(content) {
  const response = await author.request.post(`${site.origin}/?rest_route=/wp/v2/posts`, {
    headers: { 'X-WP-Nonce': nonce },
    data: { title: 'A post', content, status: 'publish' },
  });
  assert.equal(response.status(), 201);
  return (await response.json()).link;
}

const read = async (content) => visit(host, await publish(content));
const block = (type, html) => `<!-- wp:${type} -->\n${html}\n<!-- /wp:${type} -->\n\n`;
const scriptsOf = (page) =>
  page.evaluate(() => [...document.scripts].flatMap(({ src }) => /monkey-games\/embed\/([\w-]+)/.exec(src)?.[1] ?? []));

/** The ways in which the editors store the same lines. */
const EDITORS = {
  'the classic editor': (text) => text,
  'a Shortcode block': (text) => block('shortcode', text),
  'one paragraph': (text) => block('paragraph', `<p>${text.trim().replaceAll('\n', '<br>')}</p>`),
  'a paragraph a line': (text) =>
    text
      .trim()
      .split(/\n+/)
      .map((line) => block('paragraph', `<p>${line}</p>`))
      .join(''),
};

test('an Author may post neither a script nor the tag, and a post with no shortcode loads nothing', async () => {
  const page = await read('<script src="/x.js"></script><jungle-board></jungle-board> Write [[jungle-board]].');
  assert.equal(await page.locator('jungle-board, script[src="/x.js"]').count(), 0);
  assert.match(await page.innerText('.entry-content'), /Write \[jungle-board\]\./);
  assert.doesNotMatch(await page.content(), /monkey-games/);
});

for (const tag of TAGS) {
  test(`[${tag}] plays, and loads only its own script`, async () => {
    const page = await read(block('paragraph', `<p>[${tag}]</p>`));
    assert.deepEqual(await scriptsOf(page), [tag]);
    await playAWhile(page.locator(tag));
  });
}

test('a shortcode with a language gets that language’s script', async () => {
  const page = await read(block('paragraph', '<p>[monkey-barrel lang="de_AT"]</p>'));
  await page.getByRole('button', { name: 'Spielen', exact: true }).waitFor();
});

for (const [editor, stored] of Object.entries(EDITORS)) {
  test(`the manual's shortcodes work from ${editor}`, async () => {
    const page = await read(stored(`${SHORTCODE}\n${REPLAY}\nThe end.`));
    assert.match(await recordOf(page.locator('jungle-board')), /Bot P2: hard\nOptions: cards=12, ruins\n/);
    assert.deepEqual(await movesOf(page.locator('banana-battle')), OPENING);
    assert.doesNotMatch(await page.innerText('.entry-content'), /West: done|\[/);
    assert.ok(await page.getByText('The end.').isVisible());
  });

  test(`a record's dots, quotes and ampersands outlast ${editor}`, async () => {
    const map = 'WW..w....EE/WW.......EE/WW...B...EE/WW.......EE/WW....e..EE';
    const match = createMatch(battle, { options: { map, armies: { militia: 1 } }, names: ["O'Neil & Co", '"3x3"'] });
    match.play(0, 'done');
    const text = match.toText().replaceAll('&', '&amp;');
    const page = await read(stored(`[banana-battle mode="replay"]\n${text}[/banana-battle]`));
    assert.equal(await recordOf(page.locator('banana-battle')), match.toText());
  });
}

test('options and names outlast curled quotes, breaks, hard spaces and entities', async () => {
  const spellings = [
    'names="Ana, O\'Neil" players="human, bot" options="startingPoo=5|0, ruins"',
    "names=“Ana, O'Neil” players=”human, bot” options=‘startingPoo=5|0, ruins’",
    'names=&#8220;Ana, O&#039;Neil&#8221;&nbsp;players=2\noptions=&quot;startingPoo=5|0, ruins&quot;',
    'NAMES="Ana, O\'Neil"<br>players = "2" options="{&quot;startingPoo&quot;: &#91;5, 0&#93;, &quot;ruins&quot;: true}"',
    'names="Ana, O\'Neil" players=2 options=“{“startingPoo”: &#91;5, 0&#93;, “ruins”: true}”',
  ];
  const page = await read(spellings.map((attributes) => `[jungle-board ${attributes}]`).join('\n\n'));
  assert.deepEqual(await scriptsOf(page), ['jungle-board']);
  for (const [index, spelling] of spellings.entries()) {
    const record = await recordOf(page.locator('jungle-board').nth(index));
    assert.match(record, /Name P1: Ana\nName P2: O'Neil\nBot P2: normal\nOptions: startingPoo=5\|0, ruins\n/, spelling);
  }
});

test('a code works as an attribute or between the tags, and autoplay and sound are switches', async () => {
  const match = createMatch(barrel, { seed: 1 });
  match.play(match.toAct()[0], 'buy');
  const code = match.toCode();
  const page = await read(
    `[monkey-barrel mode=replay record=${code} autoplay sound=no /]\n\n[monkey-barrel mode="replay" autoplay="false" sound]${code}[/monkey-barrel]`,
  );
  const games = page.locator('monkey-barrel');
  for (const index of [0, 1]) assert.equal(await recordOf(games.nth(index)), match.toText());
  assert.deepEqual(await games.evaluateAll((all) => all.map((game) => !!game.autoplay)), [true, false]);
  assert.deepEqual(await games.evaluateAll((all) => all.map((game) => !!game.sound)), [false, true]);
});

test('a lone shortcode does not swallow the post up to a later closing tag, nor stop its typography', async () => {
  const page = await read(`[banana-battle]\n\nShe said "watch this".\n\n${REPLAY}`);
  assert.ok(await page.getByText('She said “watch this”.').isVisible());
  assert.deepEqual(await movesOf(page.locator('banana-battle').nth(1)), OPENING);
  await playAWhile(page.locator('banana-battle').first());
});

test('markup in a shortcode stays text, and only the known attributes reach the element', async () => {
  const names = '&quot; onclick=&quot;throw 1&quot; &#91;gallery&#93;, &lt;img src=x onerror=throw&gt;';
  const page = await read(
    `[jungle-board players=2 names="${names}" onmouseover="throw 1" style="position:fixed"]\n\n` +
      '[monkey-barrel]&lt;/monkey-barrel&gt;"&gt;&lt;script&gt;throw 1&lt;/script&gt;[/monkey-barrel]',
  );
  const game = page.locator('jungle-board');
  await recordOf(game);
  assert.deepEqual(await game.evaluate((element) => element.getAttributeNames()), ['players', 'names', 'save']);
  assert.deepEqual(await game.evaluate(({ match }) => match.names), [
    '" onclick="throw 1" [gallery]',
    '<img src=x onerror=throw>',
  ]);
  assert.match(await page.locator('monkey-barrel').getByRole('alert').innerText(), /no game in this text/);
  assert.equal(await page.locator('.entry-content').locator('img, script').count(), 0);
});

test('the author, and no reader, is told what a shortcode could not use', async () => {
  const address = await publish('[jungle-board player="2" names=Ana, Bo]');
  await author.goto(address);
  assert.match(await author.innerText('.monkey-games > [role=alert]'), /cannot use player Bo\./);
  assert.doesNotMatch(await (await visit(host, address)).content(), /cannot use/);
});

test('a shortcode with a server is a live room in a frame, which keeps its seat over a reload', async (t) => {
  const server = await startServer(':memory:');
  t.after(() => server.kill());
  const page = await read(`[jungle-board server="${server.address}" players="3" options="cards=2, ruins" clock="60"]`);
  const frame = page.frameLocator('iframe[title="Poo Fling King"]');
  await makeRoom(frame);
  await page.reload();
  assert.equal(await seatOf(frame), 0);
  const { players, cards, ruins } = await frame.locator('monkey-room').evaluate(({ chair }) => chair.view().options);
  assert.deepEqual([players, cards, ruins, await scriptsOf(page)], [3, 2, true, []]);
  await page.close();

  await author.goto(await publish('[jungle-board server="javascript:alert(1)"]'));
  assert.match(await author.innerText('.monkey-games'), /cannot use server=javascript/);
  assert.equal(await author.locator('.monkey-games iframe').count(), 0);
});

test('a feed gets a link to the post, and no element', async () => {
  const address = await publish(REPLAY);
  const feed = await (await fetch(`${site.origin}/?feed=rss2`)).text();
  assert.ok(feed.includes(`<p><a href="${address}">Play Battle for Banana</a></p>`));
  assert.doesNotMatch(feed, /<banana-battle|<style|West: done/);
});

test('the height is reserved before the script comes, and a reader without scripts is told why', async () => {
  const address = await publish(`${SHORTCODE}\nBelow.`);
  const tops = [];
  for (const javaScriptEnabled of [false, true]) {
    const page = await (await host.newContext({ javaScriptEnabled })).newPage();
    await page.goto(address);
    if (javaScriptEnabled) await recordOf(page.locator('jungle-board'));
    else assert.match(await page.innerText('jungle-board'), /Play Poo Fling King \(needs JavaScript\)/);
    tops.push((await page.getByText('Below.').boundingBox()).y);
  }
  assert.equal(tops[0], tops[1]);
});

test("in a classic theme, a game begun on the front page resumes on the post's page", async () => {
  site.run("switch_theme('classic'); update_option('posts_per_page', 1);");
  const address = await publish('[banana-battle players="human, bot"]');
  const page = await visit(host, site.origin);
  const game = page.locator('banana-battle');
  assert.equal(await game.getAttribute('link'), address);
  await playAWhile(game);
  const begun = await recordOf(game);
  await page.goto(address);
  assert.ok((await recordOf(game)).startsWith(begun.trimEnd()));
});
