import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROME_FLAGS, chromePath, firefoxPath } from './scripts/browsers.js';

const firefox = firefoxPath();
if (!firefox) console.log('Firefox is not installed, so the element tests run in Chromium alone.');

const browsers = [chromeLauncher({ launchOptions: { executablePath: chromePath(), args: CHROME_FLAGS } })];
if (firefox)
  browsers.push(
    Object.assign(chromeLauncher({ launchOptions: { browser: 'firefox', executablePath: firefox } }), {
      name: 'Firefox',
    }),
  );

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
