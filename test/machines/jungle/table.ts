// Sets up positions for the rule tests, with typed-in dice.
import assert from 'node:assert/strict';
import { createMatch, jungle } from '../../../machines/jungle/index.js';

/** A card from its top rows: the rest is bare ground. */
export const card = (...rows: string[]): string =>
  Array.from({ length: 6 }, (_, row) => (rows[row] ?? '').padEnd(6, '.')).join('/');

export const CORNERS = 'T....T/....../....../....../....../T....T';

const seatOf = (label: string) => (label === 'Dice' ? 'chance' : Number(label.slice(1)) - 1);

export function table(options = {}) {
  const match = createMatch(jungle, { options: { starter: CORNERS, ...options }, dice: 'manual' });
  const own = {
    match,
    /** Each line is `P1: move; move`. */
    play(...lines: string[]) {
      for (const line of lines) {
        const [label, moves] = line.split(': ');
        assert.deepEqual(match.play(seatOf(label), moves), { ok: true }, line);
      }
      return own;
    },
    refuses(line: string, code: string) {
      const [label, moves] = line.split(': ');
      assert.equal(match.play(seatOf(label), moves).code, code, line);
      return own;
    },
    /** Compares the named fields of a monkey, as its own seat sees them. */
    has(seat: number, expected: object) {
      const monkey = match.view(seat).monkeys[seat];
      assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, monkey[key]])), expected);
      return own;
    },
    waitsFor(...seats: unknown[]) {
      assert.deepEqual(match.toAct(), seats);
      return own;
    },
    /** Everyone finishes this card, and the next in the deck is laid unturned. */
    nextCard() {
      while (match.view().phase === 'card.moving') match.play(match.toAct()[0], 'done');
      own.play(`Dice: card ${match.view().drawn.length + 1}`);
      return own.play(`P${match.toAct()[0] + 1}: rotate 0`);
    },
  };
  return own;
}

/** The seats go in order, from a1, f6, f1 and a6, and the first card is laid unturned. */
export function onCards(deck: string[], options = {}) {
  const own = table({ deck, ...options });
  const seats = [...own.match.names.keys()];
  for (const seat of seats) own.play(`Dice: roll ${6 - seat}; roll 1`);
  for (const seat of seats) own.play(`P${seat + 1}: start ${['a1', 'f6', 'f1', 'a6'][seat]}`);
  return own.nextCard();
}

export function inFight(startingPoo: number[], options = {}) {
  const own = onCards([card()], { startingPoo, players: startingPoo.length, ...options });
  for (const word of ['done', 'ready']) for (const seat of startingPoo.keys()) own.play(`P${seat + 1}: ${word}`);
  return own;
}
