import assert from 'node:assert/strict';
import { it } from 'node:test';
import { decodeText } from '../../../machines/core/decode.js';

const TEXT = 'Game: duel\r\nName P1: Zoë “Z”\r\n';
const little = (text) => Buffer.from(text, 'utf16le');

for (const [saved, bytes] of Object.entries({
  'UTF-8': Buffer.from(TEXT),
  'UTF-8 with a mark': Buffer.from(`\ufeff${TEXT}`),
  'UTF-16 with a mark': little(`\ufeff${TEXT}`),
  'UTF-16 without a mark': little(TEXT),
  'big-endian UTF-16 with a mark': little(`\ufeff${TEXT}`).swap16(),
  'big-endian UTF-16 without a mark': little(TEXT).swap16(),
  'Windows-1252': Buffer.from(TEXT.replace('“', '\x93').replace('”', '\x94'), 'latin1'),
})) {
  it(`reads a file saved as ${saved}`, () => assert.equal(decodeText(bytes), TEXT));
}
