import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROME_FLAGS, firefoxPath, testChromePath, webkitDriverPath } from './scripts/browsers.js';
import { webkitLauncher } from './scripts/webkit-launcher.js';

const firefox = firefoxPath();
const webkit = webkitDriverPath();
if (!firefox) console.log('Firefox is not installed, so the element tests do not run in it.');
if (!webkit) console.log('webkit2gtk-driver or xvfb is not installed, so the element tests do not run in WebKit.');

const browsers = [chromeLauncher({ launchOptions: { executablePath: testChromePath(), args: CHROME_FLAGS } })];
if (firefox)
  browsers.push(
    Object.assign(chromeLauncher({ launchOptions: { browser: 'firefox', executablePath: firefox } }), {
      name: 'Firefox',
    }),
  );
if (webkit) browsers.push(webkitLauncher(webkit));

export default {
  files: 'test/components/**/*.test.ts',
  nodeResolve: { exportConditions: ['production'] },
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
  browsers,
  // A game rests in a tab that is not showing, so each browser has one at a time.
  concurrency: 1,
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 120_000 } },
};
