// Minifies a bundle. One with a budget goes through two minifiers, since each finds half a kilobyte that the other leaves.
import { minify as swc } from '@swc/core';
import { minify as terser } from 'terser';
import { rewrite } from './trim.js';

const COMPRESS = { passes: 3, unsafe_arrows: true, pure_getters: true, keep_fargs: false };

/** What Lit and XState call their own workings, beside the names that begin with `_`. */
const LIBRARY_NAMES = `actionExecutor addController assignment collect createProperty createRenderRoot elementStyles
  enableUpdating enqueue eventListeners execute finalize finalizeStyles getPropertyDescriptor
  getPropertyOptions getStateNodeById getTransitionData getUpdateComplete hasUpdated hostConnected hostDisconnected
  hostUpdated idMap isUpdatePending mailbox observers performUpdate renderBefore renderOptions scheduleUpdate
  shadowRootOptions styleSheet willUpdate`.split(/\s+/);

/** Names from a short alphabet are longer, but gzip smaller. */
const LETTERS = 'etrsinoalhcdupfmgy';
const nameOf = (number) =>
  (number < LETTERS.length ? '' : nameOf(Math.floor(number / LETTERS.length) - 1)) + LETTERS[number % LETTERS.length];

/** One way of writing a function gzips smaller than two. None of these is called before the script reaches it. */
const withArrows = (code, tree) =>
  rewrite(code, tree, ({ type, id, async, generator, body, start, end }) =>
    type === 'FunctionDeclaration' && !generator && !/\b(this|arguments)\b/.test(code.slice(start, end))
      ? `let ${id.name} = ${async ? 'async' : ''}${code.slice(id.end, body.start)}=> ${code.slice(body.start, end)};`
      : undefined,
  );

const escaped = (unit) => (unit === '\n' ? '\\n' : `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** `privateNames` gives the property names of our own that may be shortened. Without it, none is. */
export function minify(notice, privateNames) {
  const inLibraries = new Set();
  return {
    name: 'minify',
    transform(code, id) {
      if (privateNames && id.includes('node_modules'))
        rewrite(code, this.parse(code), (node) => void inLibraries.add((node.property ?? node.key)?.name));
    },
    async renderChunk(source) {
      const names = privateNames?.().filter((name) => !inLibraries.has(name));
      let code = source;
      if (names) {
        const regex = new RegExp(`^(_(?!transitions).*|${[...LIBRARY_NAMES, ...names].join('|')})$`);
        const nth_identifier = { get: nameOf };
        ({ code } = await swc(withArrows(code, this.parse(code)), {
          ecma: 2022,
          compress: { ...COMPRESS, collapse_vars: false },
        }));
        ({ code } = await terser(code, {
          ecma: 2022,
          compress: { ...COMPRESS },
          mangle: { nth_identifier, properties: { builtins: true, regex, nth_identifier } },
        }));
      }
      const format = { comments: false, inlineScript: true };
      ({ code } = await swc(code, { ecma: 2022, compress: COMPRESS, mangle: !names, format }));
      // One line of ASCII with nothing that could end a <script>, so that it can be pasted inline into a page of any encoding.
      return notice + code.replace(/[^ -~]/g, escaped);
    },
  };
}
