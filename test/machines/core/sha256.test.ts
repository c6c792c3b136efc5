import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { it } from 'node:test';
import fc from 'fast-check';
import { sha256, toHex } from '../../../machines/core/sha256.js';

const agrees = (text) => assert.equal(toHex(sha256(text)), createHash('sha256').update(text).digest('hex'));

it('hashes as Node does at every length across four blocks', () => {
  for (let length = 0; length <= 260; length++) agrees('banana'.repeat(50).slice(0, length));
});

it('hashes any Unicode as Node does', () => {
  fc.assert(fc.property(fc.string({ unit: 'binary', size: 'large' }), agrees), { seed: 1 });
});
