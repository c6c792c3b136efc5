// Writes what is handed out beside the embeds: the licences of all that they hold, and the WordPress plugin.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { zipSync } from 'fflate';
import { EMBEDS } from '../rollup.config.mjs';
import { GAMES } from './games.js';
import { LANGUAGES, writeLanguageScripts } from './languages.js';

const PLUGIN = 'integrations/wordpress';
const GAME_TAGS = GAMES.map(({ tag }) => tag);

/** These are bundled before the embeds are, the last three into the compiler of plurals alone. */
const LINGUI = ['@lingui/core', '@lingui/message-utils', '@messageformat/parser', 'moo'].map(
  (name) => `node_modules/${name}`,
);

const read = (path) => readFileSync(path, 'utf8');

/** The folders of the packages that these embeds import, however deeply. */
function packagesIn(names) {
  const entryPoints = names.map((name) => `dist/components/${EMBEDS[name].entry}.js`);
  const { inputs } = buildSync({
    entryPoints,
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
    outdir: 'dist',
  }).metafile;
  return new Set(Object.keys(inputs).flatMap((file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
}

function licenceIn(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file to hand out with the embeds.`);
  return read(`${folder}/${file}`);
}

function licences(names) {
  const own = read('LICENSE');
  // The package of icons names its licence, but does not carry the text.
  const emoji = own.replace(/^Copyright .*/m, 'Copyright (c) Microsoft Corporation.');
  const libraries = [...packagesIn(names), ...LINGUI]
    .sort()
    .map((folder) => [folder.split('node_modules/').at(-1), licenceIn(folder)]);
  return [['monkey-games', own], ['Fluent Emoji', emoji], ...libraries]
    .map(([name, text]) => `${name}\n${'='.repeat(name.length)}\n\n${text.trim()}\n`)
    .join('\n\n');
}

function plugin() {
  const { version } = JSON.parse(read('package.json'));
  const files = [
    ...readdirSync(PLUGIN).map((name) => [name, read(`${PLUGIN}/${name}`).replace('(set by the build)', version)]),
    ...GAME_TAGS.map((tag) => [`embed/${tag}.js`, read(`dist/embed/${tag}.js`)]),
    ...LANGUAGES.map((lang) => [`embed/lang/${lang}.js`, read(`dist/embed/lang/${lang}.js`)]),
    ['LICENSES.txt', licences(GAME_TAGS)],
  ];
  return zipSync(Object.fromEntries(files.map(([name, text]) => [`monkey-games/${name}`, Buffer.from(text)])));
}

writeLanguageScripts('dist/embed/lang');
writeFileSync('dist/embed/LICENSES.txt', licences(Object.keys(EMBEDS)));
writeFileSync('dist/monkey-games-wordpress.zip', plugin());
