// The tests take each recipe from the manual itself, so that what is printed is what works.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';

/** The code blocks under a heading of a guide. `file` is the name that the block is shown under. */
export function recipe(guide, heading, kind = 'md') {
  const tokens = new MarkdownIt().parse(readFileSync(`site/src/content/docs/guides/${guide}.${kind}`, 'utf8'), {});
  const blocks = [];
  let section;
  tokens.forEach(({ type, info, content }, index) => {
    if (type === 'heading_open') section = tokens[index + 1].content;
    if (type === 'fence' && section === heading) blocks.push({ file: /title="(.+?)"/.exec(info)?.[1], code: content });
  });
  assert.ok(blocks.length, `${guide}.${kind} has no code under "${heading}"`);
  return blocks;
}

export const filesOf = (blocks) =>
  Object.fromEntries(blocks.filter(({ file }) => file).map(({ file, code }) => [file, code]));

/** Like `replace`, but it fails when the recipe no longer has the words. */
export function swapped(code, words, others) {
  assert.ok(code.includes(words), `the recipe has no ${words}`);
  return code.replace(words, () => others);
}

/** The moves of the record that several recipes show. */
export const OPENING = ['done', 'done', 'throw rock', 'throw paper', 'move l2 i2'];
