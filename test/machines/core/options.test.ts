import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GameError } from '../../../machines/core/errors.js';
import { readOptions, writeOptions } from '../../../machines/core/options-text.js';
import { choice, countOf, flag, group, integer, list, perSeat, text } from '../../../machines/core/options.js';
import { resolveOptions } from '../../../machines/core/resolve-options.js';

function readCard(card) {
  if (/\d/.test(card)) throw new GameError('a card has no digits.');
  return card.toUpperCase();
}

const deck = list(text('', 10, readCard), ['A', 'B', 'C', 'D'], { noun: 'card', min: 1, max: 40 }, '');
const declared = {
  deck,
  cards: countOf('deck', deck, ''),
  ruins: flag(false, ''),
  hold: choice(['consecutive', 'total']),
  startingPoo: perSeat(integer(0, 0, 99), 4, ''),
  foods: group({ nut: group({ poo: integer(2, 0, 9), stamina: integer(4, 0, 9) }) }),
};
const rules = { declared, presets: { quick: { cards: 3 } } };
const resolve = (given, preset) => resolveOptions(rules, given, preset);
const read = (written) => resolve(readOptions(declared, written));

describe('options', () => {
  it('keep the defaults of what is left out, inside a group too', () => {
    assert.deepEqual(resolve({ foods: { nut: { poo: 5 } }, ruins: undefined }), {
      deck: ['A', 'B', 'C', 'D'],
      cards: 4,
      ruins: false,
      hold: 'consecutive',
      startingPoo: 0,
      foods: { nut: { poo: 5, stamina: 4 } },
    });
  });

  it("go on top of a preset, whose count shrinks to a smaller deck's", () => {
    assert.equal(resolve({}, 'quick').cards, 3);
    assert.equal(resolve({ cards: 4 }, 'quick').cards, 4);
    assert.equal(resolve({ deck: ['a', 'b'] }, 'quick').cards, 2);
  });

  it("do not change with the caller's object", () => {
    const given = { startingPoo: [1, 2] };
    const options = resolve(given);
    given.startingPoo[0] = 9;
    assert.deepEqual(options.startingPoo, [1, 2]);
    assert.throws(() => options.startingPoo.push(3), TypeError);
  });

  for (const [given, message] of [
    [{ cards: 5 }, 'Option "cards" must be a whole number from 1 to the size of "deck" (4), not 5.'],
    [{ ruins: 'yes' }, 'Option "ruins" must be true or false, not "yes".'],
    [{ hold: null }, 'Option "hold" must be consecutive or total, not null.'],
    [{ foods: { nut: { poo: NaN } } }, 'Option "foods.nut.poo" must be a whole number from 0 to 9, not NaN.'],
    [{ foods: { nutt: {} } }, 'There is no option "foods.nutt". Did you mean "foods.nut"?'],
    [JSON.parse('{"__proto__": {"ruins": true}}'), /^There is no option "__proto__"/],
    [{ deck: ['a', 'b2'] }, 'Option "deck", card 2: a card has no digits.'],
    [{ deck: Array(1e6).fill('a') }, 'Option "deck" must be a list of 1 to 40 items, not a list of 1000000.'],
    [{ startingPoo: [1, -1] }, 'Option "startingPoo", seat 2 must be a whole number from 0 to 99, not -1.'],
    [[], 'The options must be an object, not [].'],
  ]) {
    it(`are refused: ${message}`, () => assert.throws(() => resolve(given), { name: 'GameError', message }));
  }

  it('name the presets when one is unknown', () => {
    assert.throws(() => resolve({}, 'constructor'), {
      message: 'There is no preset "constructor". This game has quick.',
    });
  });
});

describe('options as text', () => {
  const wanted = resolve({ cards: 2, ruins: true, hold: 'total', startingPoo: [5, 0], foods: { nut: { poo: 1 } } });

  for (const written of [
    'cards=2, ruins, hold=total, startingPoo=5|0, foods.nut.poo=1',
    'Cards = 2;\u00a0RUINS=yes, hold=“Total”, startingpoo=5, startingpoo=0, foods.nut.poo=1,',
    '\ufeffcards=2\r\nruins\r\n\r\nhold=total\r\nstartingPoo=5|0\r\nfoods.nut.poo=1\r\n',
    '{“cards”: 2, “ruins”: true, “hold”: “total”, “startingPoo”: [5, 0], “foods”: {“nut”: {“poo”: 1}}}',
  ]) {
    it(`read ${JSON.stringify(written)}`, () => assert.deepEqual(read(written), wanted));
  }

  it('read a list of numbers however it is parted', () => {
    // A WordPress shortcode ends at the closing bracket.
    for (const list of ['[0,60]', '[ 0, 60 ]', '(0, 60)', '0,60', '0, 60', '0;60', '0 60', '0/60', '"0,60"', '[0,60'])
      assert.deepEqual(read(`ruins, startingPoo=${list}, cards=2`), read('ruins, startingPoo=0|60, cards=2'), list);
    assert.deepEqual(read('startingPoo=1,2,3, ruins').startingPoo, [1, 2, 3]);
  });

  it('read a list of texts in brackets', () => {
    for (const list of ['[a b, c]', '["a b","c"]'])
      assert.deepEqual(read(`deck=${list}, ruins`), resolve({ deck: ['a b', 'c'], ruins: true }));
  });

  it('keep the line ends inside a text', () => {
    assert.deepEqual(read('deck=ab\ncd\nruins').deck, ['AB\nCD']);
  });

  it('are written as what differs, and read back the same', () => {
    assert.equal(
      writeOptions(declared, wanted).join(', '),
      'cards=2, ruins, hold=total, startingPoo=5|0, foods.nut.poo=1',
    );
    const long = resolve({ deck: Array(30).fill('abc'), cards: 4 });
    assert.deepEqual(read(writeOptions(declared, long).join(', ')), long);
    assert.deepEqual(writeOptions(declared, resolve()), []);
  });

  for (const [written, message] of [
    ['cards=2, cards=3', 'Option "cards" is given twice: 2 and 3.'],
    ['cards', /^Option "cards" needs "="/],
    ['cards=1.5', /not "1.5"/],
    ['cards=1,000', /^Option "cards" must be .*not "1,000"/],
    ['startingPoo=0||60', /seat 2 must be/],
    ['deck=ab,cd', /no option "cd".* as in deck=a\|b\.$/],
    ['foods=3', /has parts: write foods.nut=/],
    ['ruin', /Did you mean "ruins"/],
    ['{"cards": }', /not valid JSON/],
    ['x'.repeat(100_001), /longer than 100000/],
  ]) {
    it(`refuse ${written.slice(0, 20)}`, () => assert.throws(() => read(written), { name: 'GameError', message }));
  }
});
