// What we are measured against is no dependency of the package, so each goes in a cache of its own.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** Gives the folder whose `node_modules` has the package. */
export function installRival(name, version) {
  const folder = resolve('node_modules/.cache/rivals', name);
  if (!existsSync(`${folder}/node_modules/${name}`)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/package.json`, '{ "private": true }');
    execSync(`npm install --silent --ignore-scripts ${name}@${version}`, { cwd: folder, stdio: ['ignore', 2, 2] });
  }
  return folder;
}
