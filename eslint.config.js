import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

const GAMES = readdirSync(new URL('machines', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !['core', 'record', 'post', 'lab'].includes(entry.name))
  .map((entry) => entry.name);

/** Imports point one way, so that an embed carries one game: these files may import nothing from these folders. */
const keepOut = (files, folders) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [{ regex: `^\\..*/(${folders.join('|')})/`, message: 'Imports point one way: see CONTRIBUTING.md.' }],
      },
    ],
  },
});

const ABOVE_MACHINES = ['components', 'cli', 'site'];
const others = (game) => GAMES.filter((other) => other !== game);

export default defineConfig(
  globalIgnores(['**/dist/', '**/.astro/', 'site/public/', '**/*.generated.ts']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['machines/**', 'components/**', 'cli/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  { files: ['components/**'], extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']] },
  { files: ['machines/**'], rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage'] } },
  { files: ['test/components/**'], languageOptions: { globals: globals.mocha } },
  keepOut(['machines/**'], ABOVE_MACHINES),
  keepOut(['machines/core/**'], [...ABOVE_MACHINES, ...GAMES, 'record', 'post', 'lab']),
  keepOut(['machines/{record,post,lab}/**'], [...ABOVE_MACHINES, ...GAMES]),
  keepOut(['components/**'], ['cli', 'site']),
  keepOut(['components/shell/**'], ['cli', 'site', ...GAMES]),
  keepOut(['cli/**'], ['components', 'site']),
  GAMES.flatMap((game) => [
    keepOut([`machines/${game}/**`], [...ABOVE_MACHINES, ...others(game)]),
    keepOut([`components/${game}/**`], ['cli', 'site', ...others(game)]),
  ]),
);
