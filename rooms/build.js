// Builds this package: its art, its modules, and the script that pages load. The library must be built first.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { gzip } from 'pako';
import { englishSource } from '../scripts/languages.js';

process.chdir(fileURLToPath(new URL('.', import.meta.url)));
const require = createRequire(import.meta.url);
const read = (path) => readFileSync(path, 'utf8');

/** Each game's and each reaction's picture. */
const EMOJI = {
  ...{ jungle: 'monkey-face', barrel: 'orangutan', battle: 'gorilla', own: 'game-die' },
  ...{ hello: 'waving-hand', bravo: 'clapping-hands', thinking: 'thinking-face', oops: 'see-no-evil-monkey' },
  ...{ poo: 'pile-of-poo', thanks: 'banana' },
};

function artSource() {
  const { icons } = require('@iconify-json/fluent-emoji-flat/icons.json');
  const drawings = Object.entries(EMOJI).map(([name, icon]) => `${name}: svg\`${icons[icon].body}\`,`);
  return ["import { svg } from 'lit';", 'export const ART = {', ...drawings, '};', ''].join('\n');
}

function licences(inputs) {
  const own = read('../LICENSE');
  const folders = new Set(inputs.flatMap((file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const libraries = [...folders, '../node_modules/@lingui/core'].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return [folder.split('node_modules/').at(-1), read(`${folder}/${file}`)];
  });
  const emoji = own.replace(/^Copyright .*/m, 'Copyright (c) Microsoft Corporation.');
  return [['monkey-games-rooms', own], ['Fluent Emoji', emoji], ...libraries]
    .map(([name, text]) => `${name}\n${'='.repeat(name.length)}\n\n${text.trim()}\n`)
    .join('\n\n');
}

writeFileSync('element/art.generated.ts', artSource());
writeFileSync(
  'shared/english.generated.ts',
  englishSource('monkey-games/lang', (name) => name === 'room'),
);
const { status } = spawnSync(process.execPath, [require.resolve('typescript/bin/tsc')], { stdio: 'inherit' });
if (status !== 0) process.exit(1);

const { metafile } = await build({
  absWorkingDir: process.cwd(),
  entryPoints: ['dist/element/index.js'],
  outfile: 'dist/monkey-room.js',
  ...{ bundle: true, minify: true, target: 'es2022', legalComments: 'none', metafile: true },
  // The library's simulator is read, for the sake of `GameError`, and none of it is kept.
  logOverride: { 'empty-import-meta': 'silent' },
  banner: { js: '/*! monkey-games-rooms: MIT. LICENSES.txt, beside this script, has the licences of all in it. */' },
});
const kept = Object.entries(metafile.outputs['dist/monkey-room.js'].inputs).filter(([, input]) => input.bytesInOutput);
writeFileSync('dist/LICENSES.txt', licences(kept.map(([file]) => file)));
console.log(`monkey-room.js: ${(gzip(read('dist/monkey-room.js')).length / 1000).toFixed(2)} kB gzipped`);
