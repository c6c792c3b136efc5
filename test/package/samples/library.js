import assert from 'node:assert/strict';
import * as root from 'monkey-games';

for (const id of ['jungle', 'barrel', 'battle']) {
  const own = await import(`monkey-games/${id}`);
  assert.equal(own[id], root[id]);
  for (const { createMatch, chooseMove, loadMatch, review, simulate, GameError } of [root, own]) {
    const match = createMatch(own[id], { seed: 'package' });
    for (let moves = 0; moves < 20; moves++) {
      const [seat] = match.toAct();
      assert.deepEqual(match.play(seat, await chooseMove(match, seat, 'easy')), { ok: true });
    }
    assert.deepEqual(loadMatch(match.toCode()).view(), match.view());
    assert.equal((await review(match)).chances.length, match.log().length + 1);
    assert.throws(() => createMatch(own[id], { options: { colour: 'red' } }), GameError);
    const { games, moves } = await simulate(own[id], { games: 2, bots: ['easy', 'random'], seed: 1 });
    assert.ok(games === 2 && moves > 0);
  }
  console.log(id);
}
