// Reads the catalogues in lang/, and turns them into what the library and pages load.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { buildSync } from 'esbuild';
import PO from 'pofile';

const FOLDER = new URL('../lang/', import.meta.url);

export const LANGUAGES = readdirSync(FOLDER).flatMap((file) => /^(.+)\.po$/.exec(file)?.[1] ?? []);

/** Each entry has its key as `msgctxt`, the English as `msgid`, and the translation as `msgstr`. */
export const entriesOf = (file) =>
  PO.parse(readFileSync(new URL(file, FOLDER), 'utf8')).items.filter((item) => !item.obsolete);

export const english = () => Object.fromEntries(entriesOf('english.pot').map((item) => [item.msgctxt, item.msgid]));

export function compile(message) {
  const parts = compileMessageOrThrow(message);
  return parts.every((part) => typeof part === 'string' && !part.includes('{')) ? parts.join('') : parts;
}

/** Every `[name, type, cases]` in a compiled message, however deep. */
export const valuesIn = (parts) =>
  [parts].flat().flatMap((part) => {
    if (!Array.isArray(part)) return [];
    return [part, ...Object.values(typeof part[2] === 'object' ? part[2] : {}).flatMap(valuesIn)];
  });

export const compiledFor = (lang) =>
  Object.fromEntries(
    entriesOf(`${lang}.po`).flatMap(({ msgctxt, msgstr: [own] }) => (own ? [[msgctxt, compile(own)]] : [])),
  );

const isGroup = (node) => typeof node === 'object' && !Array.isArray(node);

function shapeOf(node) {
  if (isGroup(node))
    return `{ ${Object.entries(node)
      .map(([name, own]) => `'${name}': ${shapeOf(own)}`)
      .join('; ')} }`;
  return (
    [...new Set(valuesIn(typeof node === 'string' ? compile(node) : node).map(([name]) => `'${name}'`))].join(' | ') ||
    'true'
  );
}

/** A typed catalogue for each first word of a key that `wanted` accepts, so that a bundle keeps only those that it uses. */
export function englishSource(from, wanted) {
  const trees = {};
  for (const [key, message] of Object.entries(english())) {
    const path = key.split('.');
    const group = path.slice(0, -1).reduce((outer, name) => (outer[name] ??= {}), trees);
    const parts = compile(message);
    // A message with only plain values is lighter as it is written, and needs no compiler.
    group[path.at(-1)] = valuesIn(parts).some(([, type]) => type) ? parts : message;
  }
  const catalogues = Object.entries(trees)
    .filter(([name]) => wanted(name))
    .map(
      ([name, tree]) =>
        `export const ${name}: Catalogue<${shapeOf(tree)}> = ${JSON.stringify({ name, english: tree })};`,
    );
  return [`import type { Catalogue } from '${from}';`, ...catalogues, ''].join('\n');
}

const bundled = (contents, settings) =>
  buildSync({
    ...{ stdin: { contents, resolveDir: '.' }, bundle: true, write: false, target: 'es2022', charset: 'utf8' },
    ...{ define: { 'process.env.NODE_ENV': '"production"' }, ...settings },
  }).outputFiles[0].text;

/** Lingui's production build. As published it reads `process.env`, which a page without a bundler lacks. */
export const linguiSource = () =>
  `// @ts-nocheck\n/*! Lingui (c) Tomáš Ehrlich and Crowdin: MIT. */\n${bundled("export { setupI18n } from '@lingui/core';", { format: 'esm', minifySyntax: true })}`;

/** A script for each language, and one for the compiler. Each works as a classic script and as a module. */
export function writeLanguageScripts(folder) {
  const write = (name, code) =>
    writeFileSync(
      `${folder}/${name}.js`,
      bundled(`import { change } from './machines/lang/store.ts'; ${code}`, { minify: true, charset: 'ascii' }),
    );
  mkdirSync(folder, { recursive: true });
  for (const lang of LANGUAGES)
    write(
      lang,
      `change(({ entries }) => entries.unshift(${JSON.stringify([lang.toLowerCase(), compiledFor(lang)])}));`,
    );
  write(
    'compiler',
    "import { compileMessage } from '@lingui/message-utils/compileMessage'; change((store) => (store.compile = compileMessage));",
  );
}
