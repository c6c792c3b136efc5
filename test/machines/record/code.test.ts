import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { crc32 as zlibCrc32 } from 'node:zlib';
import fc from 'fast-check';
import { OtherGameError } from '../../../machines/core/errors.js';
import { LIMITS } from '../../../machines/core/limits.js';
import { GAMES } from '../../../machines/games.generated.js';
import { barrel, battle, createMatch, jungle, loadMatch } from '../../../machines/index.js';
import { crc32, frame } from '../../../machines/record/code-frame.js';
import { loadFrom, readRecord, writeCode } from '../../../machines/record/index.js';
import { DIGITS, RangeCoder } from '../../../machines/record/range-coder.js';
import { writeText } from '../../../machines/record/write-text.js';
import { botGame } from './support.ts';

const refused = (text, message = /./) => assert.throws(() => loadMatch(text), { name: 'GameError', message }, text);
const sample = writeCode(botGame(barrel, { maxMoves: 30, names: ['Ana'] }));

describe('a code', () => {
  it('unpacks to the numbers and text that were packed', () => {
    const numbers = fc.array(fc.oneof(fc.nat(3), fc.nat(2 ** 31 - 2)), { size: 'medium' });
    const property = fc.property(numbers, fc.string({ unit: 'grapheme' }), (values, text) => {
      const run = (coder, given) => [
        values.map((value) => coder.number(['n'], given ? value : undefined)),
        coder.text('t', given ? text : undefined),
      ];
      const packer = new RangeCoder();
      run(packer, true);
      assert.deepEqual(run(new RangeCoder(packer.finish()), false), [values, text]);
    });
    fc.assert(property, { seed: 6, numRuns: 500 });
  });

  it('is one word that holds the whole record', () => {
    for (const game of GAMES) {
      const comments = [0, 3, 3].map((after) => ({ after, text: `Note ${after} 🐒` }));
      const played = botGame(game, {
        preset: Object.keys(game.presets)[0],
        names: ['Ана'],
        bots: [null, 'hard'],
        maxMoves: 900,
      });
      const record = { ...played, comments, post: 'typed', id: 123456 };
      const code = writeCode(record);
      assert.match(code, /^MGZ1[A-Za-z\d]+$/);
      assert.equal(writeText(readRecord(GAMES, code)), writeText(record));
    }
  });

  it('is checked by the standard CRC-32', () => assert.equal(crc32(sample), zlibCrc32(sample)));

  it('is refused if any character is changed, lost or added, or it is cut', () => {
    for (let index = 0; index < sample.length; index++) {
      const [before, after] = [sample.slice(0, index), sample.slice(index + 1)];
      for (const other of 'x7Mm') if (other !== sample[index]) refused(before + other + after);
      refused(before + after);
      refused(`${before}x${sample[index]}${after}`);
      refused(before);
    }
    refused(`${sample}x`, /damaged/);
    refused(sample.slice(0, -1), /^Line 1: The code is cut short/);
    refused(sample.toLowerCase());
  });

  it('from a newer version is named as such', () => refused(sample.replace('MGZ1', 'MGZ2'), /format 2.*newer version/));

  it('for another game says which', () => {
    assert.throws(() => loadFrom([jungle], sample), OtherGameError);
    assert.throws(() => loadFrom([jungle], sample), /"barrel"/);
  });

  it('carries a painted deck of 39 cards in under 1,000 characters', () => {
    const deck = createMatch(jungle).view().options.deck.toReversed();
    const code = createMatch(jungle, { options: { deck }, dice: 'manual' }).toCode();
    assert.ok(code.length < 1000, `${code.length}`);
    assert.deepEqual(loadMatch(code).view().options.deck, deck);
  });

  for (const [game, most, count] of [
    [jungle, 1200, 3],
    [barrel, 250, 9],
    [battle, 3000, 3],
  ]) {
    it(`of a default game of ${game.id} between normal bots has a median of at most ${most} characters`, () => {
      const lengths = Array.from(
        { length: count },
        (_, seed) => writeCode(botGame(game, { level: 'normal', seed })).length,
      );
      assert.ok(lengths.sort((one, other) => one - other)[count >> 1] <= most, `${lengths}`);
    });
  }

  it('with a good checksum over any payload gives a match or a GameError', () => {
    const digits = fc.string({ unit: fc.constantFrom(...DIGITS), maxLength: 60 });
    const property = fc.property(fc.nat(sample.length - 14), digits, (kept, rest) => {
      try {
        loadMatch(frame(sample.slice(8, 8 + kept) + rest));
      } catch (error) {
        assert.equal(error.name, 'GameError', error.stack);
      }
    });
    fc.assert(property, { seed: 6, numRuns: 400 });
  });

  it('cannot unpack to more than the limits allow', () => {
    const entries = Array(LIMITS.moves).fill({ seat: 0, move: { type: 'done' } });
    const bomb = writeCode({ ...botGame(barrel, { maxMoves: 0 }), entries });
    assert.ok(bomb.length > 1000);
    refused(`${bomb}\n`.repeat(100), /too much to read/);
  });
});
