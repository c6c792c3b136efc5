// Bundles the compiled library into the classic scripts that a page embeds. `tsc` runs first.
import { readFileSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { gzip } from 'pako';
import { GAMES } from './dist/machines/games.js';
import { CUTS, unusedOptionKinds } from './scripts/embeds/cuts.js';
import { minify } from './scripts/embeds/minify.js';
import { privateNames } from './scripts/embeds/private-names.js';
import { minifyTemplates } from './scripts/embeds/templates.js';
import { dropDescriptions, numberChartParts, readableLit, trim } from './scripts/embeds/trim.js';

/** Each script's entry, and the kilobytes that it may weigh gzipped. */
export const EMBEDS = {
  'jungle-board': { entry: 'jungle/index', budget: 70 },
  'monkey-barrel': { entry: 'barrel/index', budget: 60 },
  'banana-battle': { entry: 'battle/index', budget: 70 },
  'monkey-games': { entry: 'index', budget: 130 },
  'monkey-lab': { entry: 'lab/index' },
};

const NOTICE =
  '/*! monkey-games, XState, pure-rand: MIT. Fluent Emoji (c) Microsoft: MIT. Lit (c) Google: BSD-3-Clause. */';

const LAB_NOTICE = `${NOTICE}/*! Valibot: MIT. Observable Plot and D3 (c) Observable and Mike Bostock: ISC. */`;

/** Pako gives the same size everywhere. Node's own gzip depends on how Node was built. */
export const gzippedKilobytes = (code) => gzip(code).length / 1000;

const withinBudget = (budget = Infinity) => ({
  name: 'within-budget',
  writeBundle(_, bundle) {
    for (const { fileName, code } of Object.values(bundle)) {
      const weight = gzippedKilobytes(code);
      console.log(`${fileName}: ${weight.toFixed(2)} kB gzipped`);
      if (weight > budget) this.error(`${fileName} is over its budget of ${budget} kB.`);
    }
  },
});

/** Turns a script into one page that works from disk. */
const asPage = (template) => ({
  name: 'as-page',
  generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle)) {
      chunk.code = readFileSync(template, 'utf8').replace('<!-- script -->', () => `<script>${chunk.code}</script>`);
    }
  },
});

let names;

/** What it takes to keep a game within its budget. The lab and the play page have none, and keep their libraries whole. */
function slimming(entry) {
  const own = GAMES.filter(({ id }) => entry.startsWith(`${id}/`));
  return [
    readableLit(),
    ...[...CUTS, unusedOptionKinds(own.length ? own : GAMES)].map(trim),
    dropDescriptions(),
    numberChartParts(),
    minify(NOTICE, () => (names ??= privateNames('components/index.ts'))),
  ];
}

const script = (entry, file, budget, plugin) => ({
  input: `dist/components/${entry}.js`,
  output: { file, format: 'iife', generatedCode: { preset: 'es2015', symbols: false } },
  plugins: [
    budget ? slimming(entry) : minify(entry.startsWith('lab') ? LAB_NOTICE : NOTICE),
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    minifyTemplates(!!budget),
    plugin,
  ],
  onwarn(warning, warn) {
    const harmless = warning.code === 'THIS_IS_UNDEFINED' || warning.ids?.every((id) => id.includes('node_modules'));
    if (!harmless) warn(warning);
  },
});

export default [
  ...Object.entries(EMBEDS).map(([name, { entry, budget }]) =>
    script(entry, `dist/embed/${name}.js`, budget, withinBudget(budget)),
  ),
  script('play/index', 'dist/play.html', undefined, asPage('components/play/play.html')),
].filter(({ input }) => input.includes(process.env.ONLY ?? ''));
