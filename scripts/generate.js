// Writes the two sources that are made rather than kept: the pieces' art, and the text of the lab's worker.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buildSync } from 'esbuild';
import { optimize } from 'svgo';

const { icons } = createRequire(import.meta.url)('@iconify-json/fluent-emoji-flat/icons.json');

/** Each folder of components lists the icons that it draws in an emoji.json. A bundle keeps only those that it uses. */
function emojiSource() {
  const lists = readdirSync('components')
    .map((folder) => `components/${folder}/emoji.json`)
    .filter(existsSync);
  const names = new Set(lists.flatMap((list) => JSON.parse(readFileSync(list, 'utf8'))));
  const drawings = [...names].sort().map((name) => {
    if (!icons[name]) throw new Error(`Fluent Emoji has no icon "${name}".`);
    const { data } = optimize(`<svg viewBox="0 0 32 32">${icons[name].body}</svg>`, {
      floatPrecision: 1,
      multipass: true,
    });
    const identifier = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    return `export const ${identifier} = (): SVGTemplateResult => svg\`${data.replace(/<\/?svg[^>]*>/g, '')}\`;`;
  });
  const notice = readFileSync('NOTICE', 'utf8').split('\n\n')[0];
  return [`/*! ${notice} */`, "import { svg, type SVGTemplateResult } from 'lit';", ...drawings, ''].join('\n');
}

/** The lab is one script that needs no other file, so it starts its workers from this text. */
function workerSource() {
  const entryPoints = ['components/lab/worker.ts'];
  const [{ text }] = buildSync({ entryPoints, bundle: true, minify: true, target: 'es2022', write: false }).outputFiles;
  return `export const workerSource: string = ${JSON.stringify(text)};\n`;
}

writeFileSync('components/shell/emoji.generated.ts', emojiSource());
if (existsSync('components/lab/worker.ts')) writeFileSync('components/lab/worker.generated.ts', workerSource());
