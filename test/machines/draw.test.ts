import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { optimize } from 'svgo';
import { drawPosition } from '../../components/draw/position.js';
import { barrel, battle, createMatch, jungle, loadMatch } from '../../machines/index.js';
import { openRecord } from '../../machines/record/index.js';
import { excerpt } from '../../machines/table/excerpt.js';
import { botGame } from './record/support.js';

const NAMES = ['<img onerror="x">&', 'Zoë\uffff'];
const count = (svg, pattern) => svg.match(pattern)?.length ?? 0;

describe('drawPosition', () => {
  for (const [game, options] of [
    [jungle, { cards: 2, ruins: true }],
    [barrel, { players: 2 }],
    [battle, { rounds: 3 }],
  ]) {
    it(`gives well-formed XML that needs no style sheet, all through a game of ${game.id}`, () => {
      const record = { ...botGame(game, { seed: 1, options }), names: NAMES };
      const { length } = record.entries;
      for (let move = length; move >= 0; move -= Math.ceil(length / 12)) {
        const svg = drawPosition(openRecord(excerpt(record, move), { dice: 'manual' }));
        assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" width="1200"/);
        assert.doesNotMatch(svg, /<img|var\(|undefined|NaN|\[object|\uffff|>(null|false)</);
        assert.ok(count(optimize(svg, { plugins: [] }).data, /<path/g) > 20);
      }
    });
  }

  it('shows a secret only to its seat', () => {
    const [few, many] = [11, 19].map((poo) =>
      createMatch(jungle, { dice: 'manual', options: { startingPoo: [0, poo] } }),
    );
    for (const seat of [undefined, 0]) assert.equal(drawPosition(few, { seat }), drawPosition(many, { seat }));
    assert.match(drawPosition(many, { seat: 1 }), /19 poo/);
  });

  it('draws and tells the marks that it is given, or else those of the record’s comment', () => {
    const match = loadMatch('Game: battle\nComment: Up! (Marks: b5 -> d5, G5)');
    assert.equal(count(drawPosition(match), /class="mark"/g), 2);
    assert.match(drawPosition(match), /An arrow from b5 to d5\. A ring on g5\.<\/desc>/);
    assert.equal(count(drawPosition(match, { marks: ['a1'] }), /class="mark"/g), 1);
  });

  it('names a bad mark, seat, setting or match', () => {
    const match = createMatch(barrel);
    assert.throws(() => drawPosition(match, { marks: 'c4' }), /"c4" names no place/);
    assert.throws(() => drawPosition(match, { seat: 3 }), /seat from 0 to 2/);
    assert.throws(() => drawPosition(match, { mark: '' }), /Did you mean "marks"/);
    assert.throws(() => drawPosition('MGZ1'), /needs a match/);
  });
});
