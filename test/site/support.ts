// Serves a build of the site under its base path, and nothing outside that path.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, before } from 'node:test';
import sirv from 'sirv';

export const GAMES = { jungle: 'jungle-board', barrel: 'monkey-barrel', battle: 'banana-battle' };

export async function serveSite(folder, base) {
  assert.ok(existsSync(`${folder}/index.html`), `${folder} has no site: run "npm run site" first.`);
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { home: `http://127.0.0.1:${server.address().port}${base}`, close };
}

/** Call it at the top of a test file. `site.visit(path, options)` opens a page of `site/dist` in a profile of its own. */
export function useSite(host) {
  const site = {
    async visit(path, options) {
      const page = await (await host.newContext(options)).newPage();
      await page.goto(site.home + path);
      return page;
    },
  };
  before(async () => Object.assign(site, await serveSite('site/dist', '/')));
  after(() => site.close?.());
  return site;
}

/** The path of every page in a build. */
export const pagesOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.html'))
    .map((file) => file.replaceAll('\\', '/').replace(/index\.html$/, ''));
