// Bundles the compiled library into the classic scripts that a page embeds. `tsc` runs first.
import { readFileSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { gzip } from 'pako';
import { minify } from './scripts/embeds/minify.js';
import { minifyTemplates } from './scripts/embeds/templates.js';
import { GAMES } from './scripts/games.js';

/** How many kilobytes past its ceiling a script is known to be. The build and the benchmark report that as a miss, and the build fails if it grows. */
const EXCESS = {
  ...{ 'jungle-board': 33, 'monkey-barrel': 21, 'banana-battle': 31, 'monkey-games': 18 },
  ...{ 'jungle-field': 6, 'barrel-yard': 1, 'battle-map': 3 },
};

/** Each script's entry, and the kilobytes that it should weigh at most, gzipped. */
export const EMBEDS = Object.fromEntries(
  [
    ...GAMES.map(({ id, tag }) => [tag, `games/${id}/index`, 110]),
    ...GAMES.map(({ id, board }) => [board, `games/${id}/${board}`, 35]),
    ['monkey-games', 'index', 190],
    ['monkey-lab', 'lab/index'],
  ].map(([name, entry, ceiling]) => [name, { entry, ceiling, excess: EXCESS[name] }]),
);

const NOTICE =
  '/*! monkey-games, XState, pure-rand, noble-hashes, Valibot, Lingui: MIT. Fluent Emoji (c) Microsoft: MIT. Lit (c) Google: BSD-3-Clause. */';

const LAB_NOTICE = `${NOTICE}/*! Observable Plot and D3 (c) Observable and Mike Bostock: ISC. */`;

/** Pako gives the same size everywhere. Node's own gzip depends on how Node was built. */
export const gzippedKilobytes = (code) => gzip(code).length / 1000;

const withinCeiling = ({ ceiling = Infinity, excess = 0 }) => ({
  name: 'within-ceiling',
  writeBundle(_, bundle) {
    for (const { fileName, code } of Object.values(bundle)) {
      const weight = gzippedKilobytes(code);
      console.log(
        `${fileName}: ${weight.toFixed(2)} kB gzipped${weight > ceiling ? `, OVER its ceiling of ${ceiling}` : ''}`,
      );
      if (weight > ceiling + excess) this.error(`${fileName} has grown past ${ceiling + excess} kB.`);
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

/** A script gzips about a kilobyte smaller with its style sheets side by side, and no large library amid its own code. */
const likeWithLike = {
  name: 'like-with-like',
  transform: (code, id) =>
    /components.games.\w+.index\.js$/.test(id)
      ? `import 'xstate';import 'valibot';import '../../table/styles.js';import './styles.js';${code}`
      : undefined,
};

const script = (entry, file, plugin) => ({
  input: `dist/components/${entry}.js`,
  output: { file, format: 'iife', generatedCode: { preset: 'es2015', symbols: false } },
  treeshake: { propertyReadSideEffects: false, tryCatchDeoptimization: false, unknownGlobalSideEffects: false },
  plugins: [
    minify(entry.startsWith('lab') ? LAB_NOTICE : NOTICE),
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    minifyTemplates(),
    likeWithLike,
    plugin,
  ],
  onwarn(warning, warn) {
    const harmless = warning.code === 'THIS_IS_UNDEFINED' || warning.ids?.every((id) => id.includes('node_modules'));
    if (!harmless) warn(warning);
  },
});

export default [
  ...Object.entries(EMBEDS).map(([name, embed]) => script(embed.entry, `dist/embed/${name}.js`, withinCeiling(embed))),
  script('play/index', 'dist/play.html', asPage('components/play/play.html')),
].filter(({ input }) => input.includes(process.env.ONLY ?? ''));
