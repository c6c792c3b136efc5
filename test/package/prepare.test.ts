// How often npm builds the package, counted on a stand-in that has the package's hooks and a build that only keeps a tally.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';

const root = mkdtempSync(join(tmpdir(), 'prepare-'));
const [source, user, tally] = ['source', 'user', 'tally'].map((name) => join(root, name));
after(() => rmSync(root, { recursive: true }));

const { prepare, prepack } = JSON.parse(readFileSync('package.json', 'utf8')).scripts;
const scripts = { prepare, prepack, build: 'node build.cjs', 'build:library': 'mkdir library' };
cpSync('scripts/prepare.js', join(source, 'scripts/prepare.js'));
const manifest = { name: 'x', version: '1.0.0', type: 'module', scripts, workspaces: ['rooms'] };
writeFileSync(join(source, 'package.json'), JSON.stringify(manifest));
mkdirSync(join(source, 'rooms'));
writeFileSync(join(source, 'rooms/package.json'), JSON.stringify({ name: 'y', devDependencies: { x: 'file:..' } }));
writeFileSync(
  join(source, 'build.cjs'),
  `fs = require('fs'); fs.mkdirSync('dist/embed', { recursive: true }); fs.appendFileSync(${JSON.stringify(tally)}, '|');`,
);
mkdirSync(user);
writeFileSync(join(user, 'package.json'), '{}');

function builds(cwd, command) {
  writeFileSync(tally, '');
  execSync(command, { cwd, stdio: 'pipe', env: { ...process.env, npm_config_offline: 'true' } });
  return readFileSync(tally, 'utf8').length;
}

test('installing from a git address builds once', () => {
  const author = '-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false';
  execSync(`git init && git add . && git ${author} commit --no-verify -m Test`, { cwd: source, stdio: 'pipe' });
  assert.equal(builds(user, `npm install git+${pathToFileURL(source)}`), 1);
});

test('installing its own dependencies builds the library alone', () =>
  assert.deepEqual([builds(source, 'npm install'), existsSync(join(source, 'library'))], [0, true]));

test('packing builds once, from inside or outside', () => {
  assert.deepEqual([builds(source, 'npm pack'), builds(user, 'npm pack ../source')], [1, 1]);
});
