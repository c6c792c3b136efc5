// Finds the browsers that the tests run in, and installs them where it may.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const isRoot = process.getuid?.() === 0;

const onPath = (names) =>
  names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));

const run = (command, ...flags) =>
  spawnSync(command, flags, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
    .status === 0;

/** Says whether it worked, which takes root on Debian or its like. */
export const installDebianPackages = (...names) =>
  isRoot &&
  run('apt-get', 'update', '-qq') &&
  run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...names);

export function stop(message) {
  console.error(message);
  process.exit(1);
}

function fromSetting(name) {
  const path = process.env[name];
  if (path && !existsSync(path)) stop(`${name} is ${path}, where there is no file.`);
  return path || undefined;
}

const installedChrome = () =>
  [
    ...onPath(['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser']),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((root) =>
      join(process.env[root] ?? '', 'Google/Chrome/Application/chrome.exe'),
    ),
    chromium.executablePath(),
  ].find(existsSync);

export function chromePath() {
  const found = fromSetting('CHROME_PATH') ?? installedChrome();
  if (found) return found;
  if (!installDebianPackages('chromium', 'fonts-liberation'))
    run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', 'chromium');
  return installedChrome() ?? stop('The tests need a browser: install Chrome or Chromium, or set CHROME_PATH to one.');
}

const installedShell = () => onPath(['chromium-headless-shell', 'chrome-headless-shell']).find(existsSync);

/** The same engine without the browser around it opens a page in half the time, so the tests prefer it. */
export function testChromePath() {
  const found = fromSetting('CHROME_PATH') ?? installedShell();
  if (found) return found;
  installDebianPackages('chromium-headless-shell', 'fonts-liberation');
  return installedShell() ?? chromePath();
}

/** WebKit is a third opinion, used where Debian's driver and a virtual screen are there. */
export const webkitDriverPath = () =>
  onPath(['xvfb-run']).some(existsSync) ? onPath(['WebKitWebDriver']).find(existsSync) : undefined;

const installedFirefox = () =>
  [...onPath(['firefox-esr', 'firefox']), '/Applications/Firefox.app/Contents/MacOS/firefox'].find(existsSync);

/** Firefox is a second opinion: required in CI, and used elsewhere if it is there. */
export function firefoxPath() {
  const found = fromSetting('FIREFOX_PATH') ?? installedFirefox();
  if (found || !process.env.CI) return found;
  installDebianPackages('firefox-esr');
  return installedFirefox() ?? stop('CI runs the element tests in Firefox too: install it, or set FIREFOX_PATH.');
}

export const CHROME_FLAGS = [
  ...[
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
  ],
  ...(isRoot ? ['--no-sandbox'] : []),
];
