import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { axeViolations, useHost } from '../hosts/support/browser.ts';
import { GAMES, pagesOf, serveSite } from './support.ts';

const host = useHost();

/** What is wrong with the page as it stands. */
async function faultsOf(page) {
  const faults = await page.evaluate(async () => {
    await document.fonts.ready;
    for (const details of document.querySelectorAll('main details')) details.open = true;
    // Long enough for a listing to learn that it scrolls, and for a game to draw itself.
    await new Promise((settled) => setTimeout(() => requestIdleCallback(settled, { timeout: 1000 }), 300));
    const { scrollWidth, clientWidth } = document.documentElement;
    const elements = [
      ...document.querySelectorAll('main :is(jungle-board, monkey-barrel, banana-battle, monkey-lab, zookeepor-desk)'),
    ];
    return [
      ...(scrollWidth > clientWidth ? [`it scrolls sideways, to ${scrollWidth} px`] : []),
      ...elements
        .filter(({ shadowRoot }) => !shadowRoot || shadowRoot.querySelector('.failed'))
        .map(({ localName, shadowRoot }) => `${localName} is not running: ${shadowRoot?.textContent.trim()}`),
    ];
  });
  return [...faults, ...(await axeViolations(page))];
}

async function brokenLinks(links, anchors, home) {
  const faults = [];
  for (const [link, from] of links) {
    const { origin, pathname, hash } = new URL(link);
    const target = origin + pathname;
    if (origin !== new URL(home).origin) continue;
    const anchor = decodeURIComponent(hash.slice(1));
    const found = anchors.has(target)
      ? !anchor || /^mgz\d/i.test(anchor) || anchors.get(target).includes(anchor)
      : /\.\w+$/.test(pathname) && (await fetch(target, { method: 'HEAD' })).ok;
    if (!found) faults.push(`/${from}: the link to ${pathname}${hash} is broken`);
  }
  return faults;
}

async function visitEveryPage(folder, base, options) {
  const { home, close } = await serveSite(folder, base);
  const context = await host.newContext({ reducedMotion: 'reduce', ...options });
  const faults = [];
  const links = new Map();
  const anchors = new Map();
  await context.route(
    (url) => !url.href.startsWith(home),
    (route) => {
      faults.push(`${route.request().frame().url()} asks for ${route.request().url()}`);
      return route.abort();
    },
  );
  try {
    const page = await context.newPage();
    for (const path of pagesOf(folder)) {
      await page.goto(home + path);
      const own = [...(await faultsOf(page)), ...host.errors.splice(0)];
      faults.push(...own.map((fault) => `/${path}: ${fault}`));
      anchors.set(home + path, await page.$$eval('[id]', (all) => all.map(({ id }) => id)));
      for (const link of await page.$$eval('a[href]', (all) => all.map(({ href }) => href))) links.set(link, path);
    }
    faults.push(...(await brokenLinks(links, anchors, home)));
  } finally {
    close();
  }
  assert.equal(faults.join('\n'), '');
  assert.ok(anchors.size > 30 && links.size > anchors.size, 'the whole site was visited');
}

test('at the root, on a desktop in the light, every page is sound', () =>
  visitEveryPage('site/dist', '/', { colorScheme: 'light', viewport: { width: 1200, height: 800 } }));

test('under a base path, on a phone in the dark, every page is sound', async (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'monkey-games-site-'));
  context.after(() => rmSync(folder, { recursive: true }));
  execFileSync(process.execPath, ['node_modules/astro/astro.js', 'build', '--root', 'site', '--outDir', folder], {
    env: { ...process.env, SITE_URL: 'https://games.example', SITE_BASE: 'some/where' },
    stdio: 'pipe',
  });
  assert.match(
    readFileSync(join(folder, 'index.html'), 'utf8'),
    /https:\/\/games\.example\/some\/where\/embed\/jungle-board\.js/,
  );
  await visitEveryPage(folder, '/some/where/', { colorScheme: 'dark', viewport: { width: 360, height: 640 } });
});

test('the site hands out the built files unchanged', () => {
  const scripts = [...Object.values(GAMES), 'monkey-games', 'monkey-lab'].map((name) => `embed/${name}.js`);
  for (const file of [...scripts, 'monkey-games-wordpress.zip'])
    assert.ok(readFileSync(`site/dist/${file}`).equals(readFileSync(`dist/${file}`)), file);
  assert.ok(readFileSync('site/dist/play/index.html').equals(readFileSync('dist/play.html')));
});
