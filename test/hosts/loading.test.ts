// However the script and the tag arrive, and whatever the page forbids.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { paste, useHost, wholePage } from './support/browser.js';
import { GAMES, movesOf, playToEnd, press, ready } from './support/games.js';

const host = useHost(['--host-resolver-rules=MAP blog.test 127.0.0.1']);

for (const { tag, tiny, record, entries, clickStep } of GAMES) {
  const script = (flags = '') => `<script ${flags} src="/embed/${tag}.js"></script>`;
  const quick = `players="2" options="${tiny}" pace="0" seed="hosts"`;

  describe(`<${tag}>`, () => {
    it('works when its script is loaded twice, beside the bundle of all three', async () => {
      const other = GAMES.find((game) => game.tag !== tag).tag;
      const page = await host.open(
        `${script()}${script()}<script src="/embed/monkey-games.js"></script><${tag}></${tag}><${other}></${other}>`,
      );
      for (const element of [page.locator(tag), page.locator(other)]) {
        await element.getByRole('button', { name: 'Play', exact: true }).click();
        assert.equal(typeof (await movesOf(element)), 'number');
      }
    });

    it('opens the record inside the tag, wherever and whenever the script runs', async () => {
      const element = `<${tag} save="off">\n${record}\n</${tag}>`;
      const count = '<script>starts = 0; addEventListener("game-start", () => starts++)</script>';
      const context = await host.newContext();
      for (const [head, body] of [
        [script(), element],
        [script('defer'), element],
        [script('async'), element],
        ['', element + script()],
        ['', element],
      ]) {
        const page = await host.open(body, { head: count + head, context });
        if (!(head + body).includes('src=')) await page.addScriptTag({ url: `/embed/${tag}.js` });
        assert.deepEqual([await movesOf(await ready(page.locator(tag))), await page.evaluate('starts')], [entries, 1]);
      }
    });

    it('leaves the rest of the post visible when it is self-closed', async () => {
      const page = await host.open(`${script()}<${tag}/><p>The rest of the post.</p><h2>And more</h2>`);
      const frame = await (await ready(page.locator(tag))).locator('[part=frame]').boundingBox();
      for (const text of ['The rest of the post.', 'And more'])
        assert.ok((await page.getByText(text).boundingBox()).y >= frame.y + frame.height);
    });

    it('plays to the end in a sandboxed frame, and offers selected text to copy', async () => {
      host.server.pages.set(`/${tag}`, { body: wholePage(paste(tag, quick)) });
      const page = await host.open(
        `<iframe title="Game" sandbox="allow-scripts" src="/${tag}" width="800" height="780"></iframe>`,
      );
      const element = await ready(page.frameLocator('iframe').locator(tag));
      assert.match(await element.getByRole('alert').textContent(), /cannot be saved/);
      assert.equal(await element.getByRole('button', { name: 'Full screen' }).count(), 0);
      await playToEnd(element, clickStep);
      await press(element, 'Share');
      await press(element, 'Copy result');
      assert.match(
        await element.getByRole('textbox').evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)),
        /\nMGZ\w+$/,
      );
    });

    it('plays, fully styled, under the strictest content policy and Trusted Types', async () => {
      const headers = {
        'content-security-policy': "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'",
      };
      const page = await host.open(paste(tag, quick), { headers });
      const element = await ready(page.locator(tag));
      assert.equal((await element.boundingBox()).height, 680);
      await playToEnd(element, clickStep, async () =>
        assert.equal(await element.locator('[style], style, image, img').count(), 0),
      );
    });

    it('plays on plain http, asking for nothing and leaving no cookie or global', async () => {
      const before = '<script>const known = new Set(Reflect.ownKeys(window))</script>';
      host.server.pages.set(`/plain-${tag}`, { body: wholePage(before + paste(tag, quick)) });
      const page = await (await host.newContext()).newPage();
      const requests = [];
      page.on('request', (request) => requests.push(new URL(request.url()).pathname));
      await page.goto(`http://blog.test:${host.server.port}/plain-${tag}`);
      assert.deepEqual(await page.evaluate('[isSecureContext, typeof crypto.subtle]'), [false, 'undefined']);
      const element = page.locator(tag);
      await playToEnd(element, clickStep);
      await press(element, 'Share');
      await press(element, 'Copy replay link');
      assert.ok((await element.getByRole('textbox').inputValue()).startsWith(`${page.url()}#MGZ`));
      assert.deepEqual(
        requests.filter((path) => path !== '/favicon.ico'),
        [`/plain-${tag}`, `/embed/${tag}.js`],
      );
      assert.deepEqual(await page.context().cookies(), []);
      const added = await page.evaluate('Reflect.ownKeys(window).filter((key) => !known.has(key)).map(String).sort()');
      assert.deepEqual(added, [
        'litElementVersions',
        'litHtmlVersions',
        'litPropertyMetadata',
        'reactiveElementVersions',
      ]);
    });
  });
}
