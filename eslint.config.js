import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';
import { GAMES as LISTED } from './scripts/games.js';
import { noImportCircles } from './scripts/no-import-circles.js';

const GAMES = LISTED.map(({ id }) => id);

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

const THE_DOOR = 'An element knows a game through a chair, or through machines/table.';

const ABOVE_MACHINES = ['components', 'cli', 'site', 'rooms'];
const LIBRARY = ['machines', 'components', 'cli', 'site'];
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
    files: ['machines/**', 'components/**', 'cli/**', 'rooms/**/*.ts'],
    plugins: { own: { rules: { 'no-import-circles': noImportCircles } } },
    rules: {
      'own/no-import-circles': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  {
    files: ['components/**', 'rooms/element/**'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
  },
  {
    files: ['components/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['steps', 'referee', 'walker', 'seatBots'].map((property) => ({ property, message: THE_DOOR })),
        ...['record', 'setup', 'key', 'comments'].map((property) => ({ object: 'match', property, message: THE_DOOR })),
      ],
    },
  },
  { files: ['machines/**'], rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage'] } },
  { files: ['test/components/**'], languageOptions: { globals: globals.mocha } },
  keepOut(['machines/**'], ABOVE_MACHINES),
  keepOut(['machines/lang/**'], [...ABOVE_MACHINES, ...GAMES, 'core']),
  keepOut(
    ['machines/core/**'],
    [...ABOVE_MACHINES, ...GAMES, 'record', 'post', 'lab', 'table', 'puzzle', 'review', 'kit'],
  ),
  keepOut(['machines/{record,post,lab,table,puzzle,review,kit}/**'], [...ABOVE_MACHINES, ...GAMES]),
  keepOut(['components/**'], ['cli', 'site']),
  keepOut(['components/{table,parts,modes,storage,kit}/**'], ['cli', 'site', ...GAMES]),
  keepOut(['components/{board,theme}/**'], ['cli', 'site', 'parts', 'modes', 'storage', ...GAMES]),
  keepOut(['cli/**'], ['components(?!/draw/)', 'site']),
  keepOut(['rooms/server/**'], [...LIBRARY, 'client', 'element']),
  keepOut(['rooms/element/**'], [...LIBRARY, 'server']),
  keepOut(['rooms/client/**'], [...LIBRARY, 'server', 'element']),
  keepOut(['rooms/shared/**'], [...LIBRARY, 'server', 'element', 'client']),
  GAMES.flatMap((game) => [
    keepOut([`machines/${game}/**`], [...ABOVE_MACHINES, ...others(game)]),
    keepOut([`components/games/${game}/**`], ['cli', 'site', ...others(game)]),
  ]),
);
