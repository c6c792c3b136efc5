// What we are measured against is no dependency of the package, so each goes in a cache of its own.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** Gives the folder whose `node_modules` has the package, and its companions. */
export function installRival(name, version, ...companions) {
  const folder = resolve('node_modules/.cache/rivals', name);
  if (!existsSync(`${folder}/node_modules/${name}`)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/package.json`, '{ "private": true }');
    const packages = [`${name}@${version}`, ...companions].join(' ');
    execSync(`npm install --silent --ignore-scripts ${packages}`, { cwd: folder, stdio: ['ignore', 2, 2] });
  }
  return folder;
}
