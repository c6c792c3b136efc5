// Secrets that last, as hands of cards do.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { loadMatch } from 'monkey-games';
import { checkGame } from 'monkey-games/kit';
import { forcedEntry } from '../../../machines/post/turns.js';
import { learntNothingSince, undoDepth } from '../../../machines/table/undo.js';
import { DEAL, tricks } from './tricks.js';

const after = (moves) => loadMatch(`${DEAL} P1: ready P2: ready ${moves}`, { games: [tricks], dice: 'manual' });

describe('a game of cards', () => {
  it('is sound', async () => assert.equal((await checkGame(tricks)).games, 10));

  it('leaves a player’s only card to their own post', () => {
    const { referee } = after('P1: play r1');
    assert.equal(forcedEntry(referee, 0), undefined);
    assert.deepEqual(forcedEntry(referee, 1), { seat: 1, move: { type: 'play', card: 'r2' } });
  });

  for (const [what, moves, seat, allowed] of [
    ['takes back a move that had no effect', 'P1: play r1', 0, true],
    ['never takes back one whose effect may have told of a hand', 'P1: play r1 P2: play r2', 1, false],
  ]) {
    it(`${what}: at a table, by post and in a chair`, async () => {
      const match = after(moves);
      assert.equal(undoDepth(match, [seat], []), Number(allowed));
      assert.equal(learntNothingSince(match, match.log().length - 1), allowed);
      assert.equal(await match.chair(seat, { undo: true }).undo(), allowed);
    });
  }

  it('says what a card is, rather than listing the deck', () => {
    assert.match(after('').play(0, 'play x9').message, /a card such as r1/);
  });
});
