import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { describe, it } from 'node:test';
import { distance, readCard, rotated, ROTATIONS, SQUARES } from '../../../machines/jungle/card.js';
import { DECK, STARTER } from '../../../machines/jungle/deck.js';
import { createMatch, GameError, jungle } from '../../../machines/jungle/index.js';
import { card } from './table.js';

const faces = DECK.map((text) => text.replaceAll('/', ''));
const squaresOf = (face, letters) => SQUARES.filter((square) => letters.includes(face[square]));
const count = (letters) => faces.flatMap((face) => squaresOf(face, letters)).length;

describe("the project's cards", () => {
  it('are 39 valid cards, all different however they are turned', () => {
    assert.deepEqual(
      DECK.map((text) => readCard(text)),
      DECK,
    );
    assert.equal(new Set(faces.flatMap((face) => ROTATIONS.map((degrees) => rotated(face, degrees)))).size, 39 * 4);
  });

  it('each have about 12 trees, one boa and one jaguar', () => {
    for (const face of faces) {
      assert.ok(Math.abs(squaresOf(face, 'TSBHQCM').length - 12) <= 1, face);
      assert.deepEqual([squaresOf(face, 'S').length, squaresOf(face, 'J').length], [1, 2]);
    }
  });

  it('hold 39 bananas, 16 nuts, 10 logs, 8 rocks, 13 twigs and 5 of each ally', () => {
    assert.deepEqual([...'BNLRWHQCDM'].map(count), [39, 16, 10, 8, 13, 5, 5, 5, 5, 5]);
  });

  it('keep tools and allies at least four steps from the food', () => {
    for (const face of faces)
      for (const food of squaresOf(face, 'BNL'))
        for (const other of squaresOf(face, 'RWHQCDM')) assert.ok(distance(food, other) >= 4, face);
  });

  it('begin with a starter of bare ground and at least four bare trees', () => {
    assert.match(STARTER, /^([./]*T){4,}[./]*$/);
  });

  it('never change, since records name them by number', () => {
    assert.equal(
      createHash('sha256')
        .update([STARTER, ...DECK].join())
        .digest('hex')
        .slice(0, 16),
      '762471cc4f449e10',
    );
  });
});

describe("a designer's options", () => {
  const refused = (options, message) =>
    assert.throws(
      () => createMatch(jungle, { options }),
      (error) => error instanceof GameError && message.test(error.message),
    );

  it('may write a card in either case, spaced, on lines, or as an editor has left it', () => {
    const wanted = card('TJJ', '...B');
    for (const text of [
      wanted.toLowerCase(),
      `\n${[...wanted].join(' ').replaceAll('/', '\r\n')}\n`,
      `\ufeff${wanted.replaceAll('...', '…').replaceAll('/', '\u00a0/\n')}`,
    ])
      assert.deepEqual(createMatch(jungle, { options: { deck: [text] } }).view().options.deck, [wanted]);
  });

  it('are refused with the card, the row or square, and the cause', () => {
    refused({ deck: [card(), card().slice(7)] }, /"deck", card 2: A card has 6 rows.* not 5/);
    refused({ deck: [card('', 'TTTTTTT')] }, /card 1: Row 2, "TTTTTTT", has 7 squares/);
    refused({ deck: [card('', '', '..Z')] }, /Square c3, in row 3, is "Z"/);
    refused({ starter: card('TTſ') }, /"starter": Square c1/);
  });

  it('are refused unless each J touches exactly one other', () => {
    refused({ deck: [card('.....J', 'J')] }, /J at f1 touches no other J/);
    refused({ deck: [card('J', '.J')] }, /J at a1 touches no other J/);
    refused({ deck: [card('JJJ')] }, /J at b1 touches 2 other J/);
    refused({ deck: [card('JJ', 'JJ')] }, /J at a1 touches 2 other J/);
  });

  it('need a tree and a starting poo for each player', () => {
    refused({ players: 3, starter: card('TT') }, /"starter" needs a tree for each of 3 players, but has 2 trees/);
    refused({ startingPoo: [1, 2, 3] }, /"startingPoo".*2 players, not a list of 3/);
  });

  it('are refused past their limits', () => {
    refused({ players: 5 }, /"players".*2 to 4/);
    refused({ cards: 40 }, /"cards".*\(39\), not 40/);
    refused({ deck: Array(1001).fill(card()) }, /"deck".*1 to 1000/);
    refused({ startingPoo: 10_001 }, /"startingPoo".*0 to 10000/);
    refused({ foods: { bug: { poo: 26 } } }, /"foods.bug.poo".*0 to 25/);
  });

  it('draw 12 cards in a quick game, or all of a smaller deck', () => {
    const cards = (options) => createMatch(jungle, { preset: 'quick', options }).view().options.cards;
    assert.deepEqual([cards({}), cards({ deck: [card(), card()] })], [12, 2]);
  });
});
