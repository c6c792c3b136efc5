// The package as a developer gets it. These tests install for real, so they need npm's cache or its registry.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { LANGUAGES } from '../../scripts/languages.js';
import { filesOf, recipe } from '../hosts/recipes/manual.js';
import { playAWhile, recordOf } from '../hosts/recipes/play.js';
import { newProject, projectFor, serveFolder, STRICT_TYPES, tool, visit } from '../hosts/recipes/project.js';
import { useHost, wholePage } from '../hosts/support/browser.js';

const GAMES = { jungle: 'jungle-board', barrel: 'monkey-barrel', battle: 'banana-battle' };
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.keys(manifest.exports).flatMap((path) =>
  path.includes('*') ? [] : `monkey-games${path.slice(1)}`,
);
const LANGUAGE_SCRIPTS = [...LANGUAGES, 'compiler'].sort().map((name) => `lang/${name}`);
const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');

const host = useHost();
const shelf = newProject();
after(shelf.remove);

// `npm test` has just built it.
const [report] = JSON.parse(await shelf.run('npm', 'pack', '--json', '--ignore-scripts', resolve('.')));
const tarball = join(shelf.folder, report.filename);

/** A repository whose one commit is this folder as it is now, committed or not. */
function gitAddress() {
  const clone = join(shelf.folder, 'clone');
  const git = (...flags) => execFileSync('git', [`--git-dir=${clone}`, ...flags], { stdio: 'pipe' });
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((one) => [
    '-c',
    one,
  ]);
  git('init', '--bare');
  git('--work-tree=.', 'add', '--all');
  git('--work-tree=.', ...settings, 'commit', '--no-verify', '--message=Test');
  return `git+${pathToFileURL(clone)}`;
}

test('publint finds nothing to mend', async () => {
  assert.match(await shelf.run(tool('publint'), 'run', tarball, '--strict'), /All good/);
});

test('attw finds types for every entry', async () => {
  const table = await shelf.run(tool('attw'), tarball, '--profile', 'esm-only', '--format', 'ascii');
  for (const entry of entries) assert.ok(table.includes(`"${entry}"`), entry);
});

test('the tarball holds the built library, the embeds and their notices, and nothing else', () => {
  const packed = report.files.map(({ path }) => path);
  const compiled = /^dist\/((?:cli|components|machines)\/.*?)(\.d\.ts|\.js)$/;
  assert.deepEqual(packed.filter((path) => !compiled.test(path)).sort(), [
    ...['LICENSE', 'NOTICE', 'README.md', 'custom-elements.json', 'dist/embed/LICENSES.txt'],
    ...[
      'banana-battle',
      'barrel-yard',
      'battle-map',
      'jungle-board',
      'jungle-field',
      ...LANGUAGE_SCRIPTS,
      'monkey-barrel',
      'monkey-games',
      'monkey-lab',
    ].map((name) => `dist/embed/${name}.js`),
    ...['dist/play.html', 'package.json'],
  ]);
  const stale = packed.filter((path) => compiled.test(path) && !existsSync(path.replace(compiled, '$1.ts')));
  assert.deepEqual(stale, []);
});

test('the licences of what the embeds hold are there in full', () => {
  const licences = readFileSync('dist/embed/LICENSES.txt', 'utf8');
  for (const name of ['lit-html', 'xstate', '@lingui/core', 'moo', 'pure-rand', '@observablehq/plot', 'd3-scale'])
    assert.ok(licences.includes(readFileSync(`node_modules/${name}/LICENSE`, 'utf8').trim()), name);
  assert.match(licences, /Microsoft Corporation\.\n\nPermission is hereby granted/);
});

const install = (project, address) =>
  project.run('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', address);

test('installed from a git address, it is the same files as the tarball, scripts to paste included', async (t) => {
  const project = projectFor(t);
  await install(project, gitAddress());
  const installed = join(project.folder, 'node_modules/monkey-games');
  const files = report.files.map(({ path }) => path);
  const differing = files.filter((path) => !readFileSync(join(installed, path)).equals(readFileSync(path)));
  assert.deepEqual([files.includes('dist/embed/jungle-board.js'), differing], [true, []]);
});

describe('installed from a tarball', () => {
  const project = newProject({
    ...filesOf(recipe('hosts', 'The package')),
    'index.html': wholePage('<script type="module" src="./main.ts"></script>'),
    'library.js': sample('library.js'),
    'types.ts': sample('types.ts'),
  });

  before(() => install(project, tarball));
  after(project.remove);

  test('the library plays, loads and simulates each game, from the root and from its own entry', async () => {
    assert.equal(await project.run(process.execPath, 'library.js'), 'jungle\nbarrel\nbattle\n');
  });

  test('the scripts to paste and the play page are there', () => {
    const built = report.files.map(({ path }) => path).filter((path) => /^dist\/(?:embed\/|play\.html)/.test(path));
    assert.ok(built.includes('dist/embed/jungle-board.js'));
    for (const path of built) assert.ok(existsSync(join(project.folder, 'node_modules/monkey-games', path)), path);
  });

  test('every entry imports in Node, and makes no window or document', async () => {
    const imports = [...entries, ...LANGUAGE_SCRIPTS.map((name) => `monkey-games/${name}`)]
      .map((entry) => `import '${entry}';`)
      .join('');
    project.write({ 'all.js': `${imports} console.log(typeof window, typeof document);` });
    assert.equal(await project.run(process.execPath, 'all.js'), 'undefined undefined\n');
  });

  test('the command runs', async () => {
    const run = (...flags) => project.run(join(project.folder, 'node_modules/.bin/monkey-games'), ...flags);
    project.write({ 'game.txt': 'Game: battle\nWest: resign' });
    assert.match(await run('show', 'game.txt'), /East wins/);
    const { games, wins, draws } = JSON.parse(
      await run('simulate', 'barrel', '--games', '4', '--bots', 'easy,easy', '--json'),
    );
    assert.deepEqual([games, wins[0] + wins[1] + draws], [4, 4]);
  });

  test('the types compile under strict settings, the library included', async () => {
    const compilerOptions = { ...STRICT_TYPES, module: 'nodenext', skipLibCheck: false, skipDefaultLibCheck: true };
    project.write({ 'tsconfig.json': JSON.stringify({ compilerOptions, files: ['main.ts', 'types.ts'] }) });
    assert.equal(await project.run(tool('tsc')), '');
  });

  test('an element plays through Vite', async (t) => {
    await project.run(tool('vite'), 'build');
    const page = await visit(host, await serveFolder(t, project.folder, 'dist'));
    const game = page.locator('jungle-board');
    assert.match(await recordOf(game), /Options: cards=12/);
    await playAWhile(game);
    assert.notEqual(await page.title(), 'Host');
  });

  /** The games of which a bundler reads any file, and those of which it keeps any code. */
  function gamesIn(contents) {
    const stdin = { contents, resolveDir: project.folder };
    const { metafile } = buildSync({ stdin, bundle: true, format: 'esm', metafile: true, write: false });
    const kept = Object.entries(Object.values(metafile.outputs)[0].inputs).filter(
      ([, { bytesInOutput }]) => bytesInOutput,
    );
    const among = (files) => Object.keys(GAMES).filter((game) => files.some((file) => file.includes(`/${game}/`)));
    return { read: among(Object.keys(metafile.inputs)), kept: among(kept.map(([file]) => file)) };
  }

  test('importing one game brings in no other, and the types for frameworks bring in none', () => {
    for (const [game, tag] of Object.entries(GAMES)) {
      assert.deepEqual(gamesIn(`export * from 'monkey-games/${game}'`), { read: [game], kept: [game] });
      assert.deepEqual(gamesIn(`import 'monkey-games/${tag}'`), { read: [game], kept: [game] });
    }
    for (const [game, tag] of Object.entries({ jungle: 'jungle-field', barrel: 'barrel-yard', battle: 'battle-map' }))
      assert.deepEqual(gamesIn(`import 'monkey-games/${tag}'`), { read: [game], kept: [game] });
    assert.deepEqual(gamesIn("import 'monkey-games/react'; import 'monkey-games/vue'").read, []);
  });
});
