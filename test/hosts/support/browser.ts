// Real Chromium, and a small server for pages that hold the built files.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { after, afterEach, before } from 'node:test';
import { chromium } from 'playwright-core';
import { CHROME_FLAGS, testChromePath } from '../../../scripts/browsers.js';

export const launch = (flags = [], executablePath = testChromePath()) =>
  chromium.launch({ executablePath, args: [...CHROME_FLAGS, ...flags] });

export const wholePage = (body, head = '') =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title><link rel="icon" href="/favicon.ico">${head}</head><body><main><h1>A post</h1>${body}</main></body></html>`;

/** The one paste. */
export const paste = (tag, attributes = '', children = '') =>
  `<script src="/embed/${tag}.js"></script><${tag} ${attributes}>${children}</${tag}>`;

/** Serves `dist/`, and whatever is put in `pages` as `{ body, headers }` by path. */
export async function serve() {
  const pages = new Map();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    const built = `dist${pathname}`;
    const { body, headers } = pages.get(pathname) ?? {
      body: /\.\w+$/.test(built) && existsSync(built) ? readFileSync(built) : undefined,
    };
    const type = pathname.endsWith('.js')
      ? 'text/javascript'
      : pathname.endsWith('.css')
        ? 'text/css'
        : 'text/html; charset=utf-8';
    response
      .writeHead(body === undefined && pathname !== '/favicon.ico' ? 404 : 200, { 'content-type': type, ...headers })
      .end(body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { pages, port: server.address().port, origin: `http://127.0.0.1:${server.address().port}`, close };
}

/**
 * Call it at the top of a test file. `host.open(body, setup)` gives a page in a profile of its own; `setup` takes
 * `head`, `headers`, `path`, `context` (to share a profile) and Playwright's context options. A test fails if any
 * of its pages throws or logs an error.
 */
export function useHost(flags = []) {
  const errors = [];
  const host = {
    errors,
    async newContext(options = {}) {
      const context = await host.browser.newContext({ viewport: { width: 1100, height: 800 }, ...options });
      context.setDefaultTimeout(60_000);
      context.on('weberror', (thrown) => errors.push(thrown.error().stack));
      // A host page's own icon may be missing, or blocked by its policy.
      const ours = (message) =>
        message.type() === 'error' && !(message.text() + message.location().url).includes('/favicon.ico');
      context.on('console', (message) => ours(message) && errors.push(message.text()));
      return context;
    },
    async open(body, { head, headers, path = `/page-${host.server.pages.size}`, context, ...options } = {}) {
      host.server.pages.set(path, { body: wholePage(body, head), headers });
      const page = await (context ?? (await host.newContext(options))).newPage();
      await page.goto(host.server.origin + path);
      return page;
    },
  };
  before(async () => {
    host.server = await serve();
    host.browser = await launch(flags);
  });
  afterEach(async () => {
    for (const context of host.browser.contexts()) await context.close();
    assert.deepEqual(errors.splice(0), []);
  });
  after(async () => {
    await host.browser?.close();
    host.server?.close();
  });
  return host;
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe-core finds wrong with the page, a line for each place. */
export async function axeViolations(page) {
  if (!(await page.evaluate('!!window.axe'))) await page.evaluate(`${AXE};0`);
  const { violations } = await page.evaluate(
    `axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })`,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
  );
}
