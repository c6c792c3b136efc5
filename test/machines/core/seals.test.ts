import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { it } from 'node:test';
import { createMatch } from '../../../machines/record/index.js';
import { duel } from '../support/duel.js';

const SALT = '0123456789abcdef'.repeat(2);

function sealed(move) {
  const match = createMatch(duel, { dice: 'manual' });
  assert.ok(match.play(0, `seal ${createHash('sha256').update(`duel P1 1 ${move} ${SALT}`).digest('hex')}`).ok);
  return match;
}

it('keeps a sealed move from the chart until the others have chosen and it is revealed', () => {
  const match = sealed('bid 3');
  assert.deepEqual([match.toAct(), match.legalMoves(0)], [[1], []]);
  assert.equal(match.play(0, `reveal ${SALT} bid 3`).code, 'not-your-turn');
  match.play(1, 'bid 2');
  assert.deepEqual(match.toAct(), [0]);
  assert.equal(match.play(0, 'bid 3').code, 'already-done');
  assert.ok(match.play(0, `reveal ${SALT} bid 3`).ok);
  assert.deepEqual([match.view().chips, match.toAct()], [[2, 3], ['chance']]);
});

it('refuses a false reveal', () => {
  const match = sealed('bid 1');
  match.play(1, 'bid 2');
  assert.equal(match.play(0, `reveal ${SALT} bid 3`).code, 'bad-seal');
  assert.deepEqual(match.toAct(), [0]);
});

for (const move of ['bid 6', 'fly', 'resign']) {
  it(`resigns a seat whose seal opens to "${move}"`, () => {
    const match = sealed(move);
    match.play(1, 'bid 2');
    assert.ok(match.play(0, `reveal ${SALT} ${move}`).ok);
    assert.deepEqual(match.result, { winners: [1], reason: 'resigned' });
  });
}
