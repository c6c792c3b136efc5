// Sets a table up from the lines of a record.
import assert from 'node:assert/strict';
import { barrel, createMatch } from '../../../machines/barrel/index.js';

/** Two players who post freely, with monkeys enough to fill a barrel and ergs for three. */
export const PLENTY = { players: 2, posting: 'free', startingErgs: 20, monkeysPerWeek: 15 };

const seatOf = (label) => (label === 'Dice' ? 'chance' : Number(label.slice(1)) - 1);

export function attempt(match, line) {
  const [label, moves] = line.split(': ');
  return match.play(seatOf(label), moves);
}

export function play(match, ...lines) {
  for (const line of lines) assert.deepEqual(attempt(match, line), { ok: true }, line);
  return match;
}

export const table = (options, ...lines) => play(createMatch(barrel, { options, dice: 'manual' }), ...lines);

export function refuses(match, line, code) {
  const before = match.toText();
  assert.equal(attempt(match, line).code, code, line);
  assert.equal(match.toText(), before);
}
