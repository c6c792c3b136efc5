// A designer's content, in everything that carries a game.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { battle, findPuzzle, jungle, loadMatch, simulate } from '../../../machines/index.js';
import { openRecord } from '../../../machines/record/index.js';
import { FORD, madeUpArmies, madeUpFoods, ORCHARD } from '../support/content.js';
import { botGame, HOSTS } from './support.js';

const played = (game, options) => openRecord(botGame(game, { options, seed: 3 }), { dice: 'manual' });

for (const [game, variants, figure] of [
  [jungle, [ORCHARD, madeUpFoods(1), madeUpFoods(2)], 'meals.mango'],
  [battle, [FORD, madeUpArmies(1), madeUpArmies(2)], 'kills.archer'],
]) {
  describe(`${game.id} with content of its own`, () => {
    it('comes back the same from a code', () => {
      for (const match of variants.map((options) => played(game, options)))
        assert.equal(loadMatch(match.toCode(), { dice: 'manual' }).toText(), match.toText());
    });

    for (const [host, harm] of Object.entries(HOSTS)) {
      it(`comes back the same from a record after ${host}`, () => {
        for (const match of variants.map((options) => played(game, options)))
          assert.equal(loadMatch(harm(match.toText()), { dice: 'manual' }).toText(), match.toText());
      });
    }

    it('has puzzles that their solutions solve', async () => {
      const { record, seat, solution } = await findPuzzle(game, { options: variants[0], seed: 1 });
      const match = loadMatch(record, { dice: 'manual' });
      assert.match(record, /mango|archer/);
      for (const move of solution) assert.deepEqual(match.play(seat, move), { ok: true });
    });

    it('has figures for it', async () => {
      const { estimates } = await simulate(game, { options: variants[0], games: 10, cores: 1 });
      assert.ok(estimates.find(({ id }) => id === figure).value > 0);
    });
  });
}
