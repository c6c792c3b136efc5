// Samples that released versions wrote. They are never edited: a new format adds its own.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { loadMatch } from '../../../machines/index.js';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const open = (name) => loadMatch(sample(name), { dice: 'manual' });
const VIEWS = JSON.parse(sample('views-1.json'));

/** A later version may add to a view, so only what the sample has is compared. */
const cutTo = (value, shape) =>
  shape && typeof shape === 'object' && !Array.isArray(shape)
    ? Object.fromEntries(Object.keys(shape).map((key) => [key, cutTo(value?.[key], shape[key])]))
    : Array.isArray(shape) && Array.isArray(value)
      ? value.map((item, index) => cutTo(item, shape[index]))
      : value;

describe('format 1', () => {
  for (const id of ['jungle', 'barrel', 'battle']) {
    it(`opens a record and a code of ${id} to the same finished game, and writes both again`, () => {
      for (const match of [open(`${id}-1.txt`), open(`${id}-1.code`)]) {
        assert.ok(match.result);
        assert.deepEqual(cutTo(match.view(), VIEWS[id]), VIEWS[id]);
        assert.deepEqual([match.toText(), `${match.toCode()}\n`], [sample(`${id}-1.txt`), sample(`${id}-1.code`)]);
      }
    });
  }

  for (const name of ['mango', 'archer', 'own-bot']) {
    it(`opens a code with a name that is not ours (${name}), and writes it again`, () => {
      const match = open(`${name}-1.code`);
      assert.deepEqual([match.toText(), `${match.toCode()}\n`], [sample(`${name}-1.txt`), sample(`${name}-1.code`)]);
    });
  }

  it('opens a thread with a seal, in Markdown, BBCode and a plain post of only the new moves', () => {
    const match = open('thread-1.txt');
    assert.deepEqual(cutTo(match.view(), VIEWS.thread), VIEWS.thread);
    assert.match(match.toText(), /East: reveal/);
  });
});
