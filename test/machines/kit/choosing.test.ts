import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Choosing } from '../../../components/kit/choosing.js';

const OFFERS = Object.entries({
  pass: [],
  step: ['a1', 'a2'],
  jump: ['a1', 'a3'],
  'double jump': ['a1', 'a3', 'a5'],
  drop: ['c3'],
}).map(([move, taps]) => ({ move, taps }));

function after(...names) {
  const { made, ready, next, tapped } = names.reduce((own, name) => own.after(name), new Choosing(OFFERS));
  return made ?? `${tapped} | ${ready} | ${[...next]}`;
}

it('a move is made by its taps, and offered as a button if it has none or a longer one begins the same', () => {
  assert.deepEqual(
    [after(), after('a1'), after('a1', 'a3')],
    [' | pass | a1,c3', 'a1 |  | a2,a3', 'a1,a3 | jump | a5'],
  );
  assert.deepEqual([after('c3'), after('a1', 'a2'), after('a1', 'a3', 'a5')], ['drop', 'step', 'double jump']);
});

it('a stray tap or a second on the same place lets go, and one that begins another move begins it', () => {
  assert.deepEqual([after('a1', 'h8'), after('a1', 'a1'), after('a1', 'c3')], [after(), after(), 'drop']);
});
