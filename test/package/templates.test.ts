import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseAst } from 'rollup/parseAst';
import { minifyTemplates } from '../../scripts/embeds/templates.js';

const minified = (code) => minifyTemplates().transform.call({ parse: parseAst }, code, 'styles.js');

test('the build tightens a style sheet, and keeps each expression in one', () => {
  assert.equal(minified('css` p { width: 1px; } `'), 'css`p{width:1px}`');
  assert.equal(minified('css`p { width: ${wide}px; }`'), 'css`p { width: ${wide}px; }`');
});
