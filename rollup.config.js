// Bundles the compiled library into the classic scripts that a page embeds. `tsc` runs first.
import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { dropDescriptions, trimXState } from './scripts/trim.js';

/** Each script's entry, and the kilobytes that it may weigh gzipped. */
export const EMBEDS = {
  'jungle-board': { entry: 'jungle/index', budget: 70 },
  'monkey-barrel': { entry: 'barrel/index', budget: 60 },
  'banana-battle': { entry: 'battle/index', budget: 70 },
  'monkey-games': { entry: 'index', budget: 130 },
  'monkey-lab': { entry: 'lab/index' },
};

const NOTICE =
  '/*! monkey-games, MIT. Fluent Emoji (c) Microsoft Corporation, MIT. Lit (c) Google LLC, BSD-3-Clause. ' +
  'XState and pure-rand (c) their authors, MIT. */';

export const gzippedKilobytes = (code) => gzipSync(code).length / 1000;

const withinBudget = (budget = Infinity) => ({
  name: 'within-budget',
  writeBundle(_, bundle) {
    for (const { fileName, code } of Object.values(bundle)) {
      const weight = gzippedKilobytes(code);
      console.log(`${fileName}: ${weight.toFixed(1)} kB gzipped`);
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

const script = (entry, file, plugin) => ({
  input: `dist/components/${entry}.js`,
  output: { file, format: 'iife', generatedCode: 'es2015' },
  plugins: [
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    trimXState(),
    !entry.startsWith('lab') && dropDescriptions(),
    minifyTemplates({ include: 'dist/**', options: { minifyOptions: { keepClosingSlash: true } } }),
    // Plain ASCII with nothing that could end a <script>, so that it can be pasted inline into a page of any encoding.
    terser({
      ecma: 2022,
      compress: { passes: 3, unsafe_arrows: true, unsafe_methods: true },
      format: { comments: false, preamble: NOTICE, ascii_only: true, inline_script: true },
    }),
    plugin,
  ],
  onwarn(warning, warn) {
    const harmless = warning.code === 'THIS_IS_UNDEFINED' || warning.ids?.every((id) => id.includes('node_modules'));
    if (!harmless) warn(warning);
  },
});

export default [
  ...Object.entries(EMBEDS).map(([name, { entry, budget }]) =>
    script(entry, `dist/embed/${name}.js`, withinBudget(budget)),
  ),
  script('play/index', 'dist/play.html', asPage('components/play/play.html')),
].filter(({ input }) => existsSync(input) && input.includes(process.env.ONLY ?? ''));
