import { spawnSync } from 'node:child_process';
import { installDebianPackages } from '../../../scripts/browsers.js';

const isInstalled = (name) =>
  spawnSync('dpkg-query', ['--show', '--showformat=${db:Status-Status}', name], { encoding: 'utf8' }).stdout ===
  'installed';

export function needDebianPackages(...names) {
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length && !installDebianPackages(...missing))
    throw new Error(`These tests need Debian's packages: sudo apt-get install ${missing.join(' ')}`);
}
