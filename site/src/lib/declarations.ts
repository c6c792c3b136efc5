/** Reads types out of the games' source, so that the reference cannot fall behind them. */
import { createRequire } from 'node:module';
import type TypeScript from 'typescript';

const ts = createRequire(import.meta.url)('typescript') as typeof TypeScript;
const SOURCES = import.meta.glob<string>(['../../../machines/**/*.ts', '../../../components/{board,kit}/*.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

type Declaration = TypeScript.InterfaceDeclaration | TypeScript.TypeAliasDeclaration;

const isType = (node: TypeScript.Node): node is Declaration =>
  ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);

function declarationOf(folder: string, name: string): Declaration {
  const declares = new RegExp(`(type|interface) ${name}\\b`);
  const found = Object.entries(SOURCES)
    .filter(([path, text]) => path.includes(`/${folder}/`) && declares.test(text))
    .flatMap(([path, text]) => ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true).statements.filter(isType))
    .find((declaration) => declaration.name.text === name);
  if (!found) throw new Error(`The folder ${folder} declares no type ${name}.`);
  return found;
}

/** With its comments, and without the words that only the compiler needs. */
export const sourceOf = (folder: string, name: string): string =>
  declarationOf(folder, name)
    .getFullText()
    .replace(/^export |readonly /gm, '')
    .trim();

/** The strings of a union, each with the comment above it. */
export const membersOf = (folder: string, name: string): { name: string; description: string }[] =>
  [...sourceOf(folder, name).matchAll(/\/\*\* (.*) \*\/\s+\| '(.*)'/g)].map(([, description, member]) => ({
    name: member!,
    description: description!,
  }));
