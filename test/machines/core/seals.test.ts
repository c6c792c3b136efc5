import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { it } from 'node:test';
import { createMatch } from '../../../machines/record/index.js';
import { duel } from '../support/duel.js';

const SALT = '0123456789abcdef'.repeat(2);

function sealed(move, game = duel) {
  const match = createMatch(game, { dice: 'manual' });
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

it('takes one seal from a seat, and only while it has a secret choice to make', () => {
  const another = `seal ${'0'.repeat(64)}`;
  const match = sealed('bid 3');
  assert.equal(match.play(0, another).code, 'already-done');
  assert.equal(match.play(1, `reveal ${SALT} bid 3`).code, 'not-now');
  assert.equal(match.play('chance', another).code, 'not-allowed');
  match.play(1, 'bid 2');
  assert.equal(match.play(1, another).code, 'not-your-turn');
  assert.ok(match.play(0, `reveal ${SALT} bid 3`).ok);
  assert.equal(match.play(0, another).code, 'not-now');
});

it('hands to a bot only another seat of the game, once, and drops its seal', () => {
  const match = createMatch(duel, { options: { players: 3 }, dice: 'manual' });
  for (const seat of ['P1', 'P4']) assert.equal(match.play(0, `replace ${seat}`).code, 'bad-target');
  assert.ok(match.play(1, `seal ${'0'.repeat(64)}`).ok && match.play(0, 'replace P2').ok);
  assert.deepEqual(match.toAct(), [0, 1, 2]);
  assert.deepEqual(
    [match.play(2, 'replace P2').code, match.play(1, 'replace P3').code],
    ['already-done', 'already-done'],
  );
});

it('resigns a seat whose seal opens to a shorthand for two moves', () => {
  const twice = { ...duel, parse: (text) => duel.parse(text === 'both' ? 'bid 1; bid 2' : text) };
  const match = sealed('both', twice);
  match.play(1, 'bid 2');
  assert.ok(match.play(0, `reveal ${SALT} both`).ok);
  assert.deepEqual(match.result, { winners: [1], reason: 'resigned' });
});

it('gives the game to the other seat, whichever of two resigns', () => {
  for (const seat of [0, 1]) {
    const match = createMatch(duel);
    match.play(seat, 'resign');
    assert.deepEqual(match.result.winners, seat ? [0] : [1]);
  }
});

it('names a seat that the game lacks, by its label if it could have one', () => {
  const match = createMatch(duel);
  assert.match(match.play(2, 'bid 1').message, /no seat 2 \(P3\)\.$/);
  assert.match(match.play(0.5, 'bid 1').message, /no seat 0\.5\.$/);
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
