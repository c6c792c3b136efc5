// An ESLint rule. The published ones pass over imports of types, which tangle a reader as much as any.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const cache = new Map();

/** The source files that a text imports by a relative path, each with the place where it is named. */
const importsIn = (file, text) =>
  ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName, pos }) => ({ target: resolve(dirname(file), fileName.replace(/\.js$/, '.ts')), pos }))
    .filter(({ target }) => existsSync(target));

function targetsOf(file) {
  const { mtimeMs } = statSync(file);
  if (cache.get(file)?.mtimeMs !== mtimeMs)
    cache.set(file, { mtimeMs, targets: importsIn(file, readFileSync(file, 'utf8')).map(({ target }) => target) });
  return cache.get(file).targets;
}

/** The files by which imports lead from one to another, if they do. `passed` have been found to lead elsewhere. */
function wayBetween(from, to, passed) {
  if (from === to) return [to];
  if (passed.has(from)) return undefined;
  passed.add(from);
  for (const next of targetsOf(from)) {
    const rest = wayBetween(next, to, passed);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

export const noImportCircles = {
  meta: { type: 'problem', messages: { circle: 'This import comes round again: {{way}}.' } },
  create: (context) => ({
    Program() {
      const { filename, sourceCode, cwd } = context;
      const passed = new Set();
      for (const { target, pos } of importsIn(filename, sourceCode.text)) {
        const way = wayBetween(target, filename, passed)?.map((file) => relative(cwd, file));
        if (way)
          context.report({ loc: sourceCode.getLocFromIndex(pos), messageId: 'circle', data: { way: way.join(' > ') } });
      }
    },
  }),
};
