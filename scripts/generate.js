// Writes the sources that are made rather than kept: the lists of games, the English phrases, Lingui, the pieces' art, and the text of the lab's worker.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buildSync } from 'esbuild';
import { optimize } from 'svgo';
import { registers } from './games.js';
import { englishSource, linguiSource } from './languages.js';

const { icons } = createRequire(import.meta.url)('@iconify-json/fluent-emoji-flat/icons.json');

/** Whole numbers on a grid four times as fine look the same as fractions, and are a fifth lighter. */
function compact(drawing) {
  const bare = drawing.replace(/ clip-rule="\w+"/g, '').replace(/^<g fill="none">(.*)<\/g>$/, '$1');
  const plugins = [{ name: 'preset-default', params: { overrides: { convertShapeToPath: { convertArcs: true } } } }];
  const large = optimize(`<svg><g transform="scale(4)">${bare}</g></svg>`, { multipass: true, plugins });
  const { data } = optimize(large.data, { floatPrecision: 0, multipass: true });
  return `<g fill="none" transform="scale(.25)">${data.replace(/<\/?svg[^>]*>/g, '')}</g>`;
}

/** Each folder of components lists the icons that it draws in an emoji.json. A bundle keeps only those that it uses. */
function emojiSource() {
  const lists = readdirSync('components', { recursive: true })
    .filter((file) => file.endsWith('emoji.json'))
    .map((file) => `components/${file}`);
  const names = new Set(lists.flatMap((list) => JSON.parse(readFileSync(list, 'utf8'))));
  const drawings = [...names].sort().map((name) => {
    if (!icons[name]) throw new Error(`Fluent Emoji has no icon "${name}".`);
    const identifier = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    return `export const ${identifier} = (): SVGTemplateResult => svg\`${compact(icons[name].body)}\`;`;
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

for (const [path, source] of Object.entries(registers())) writeFileSync(path, source);
writeFileSync(
  'machines/lang/english.generated.ts',
  englishSource('./catalogue.js', (name) => name !== 'room'),
);
writeFileSync('machines/lang/lingui.generated.ts', linguiSource());
writeFileSync('components/theme/emoji.generated.ts', emojiSource());
writeFileSync('components/lab/worker.generated.ts', workerSource());
