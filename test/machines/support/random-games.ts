// Games whose moves fast-check chooses, so that a failure shrinks to a short record.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { keyOf, Random } from '../../../machines/core/random.js';
import { createMatch } from '../../../machines/record/index.js';

/** More than a game of any variant takes. */
export const MOVES = 2000;

export const seatsOf = (match) => [...match.names.keys(), 'chance'];

/** Plays a move for each number, out of turn too, and gives it just before it is made. */
function* playBy(match, numbers) {
  for (const number of numbers) {
    if (match.result) return;
    const able = seatsOf(match)
      .map((seat) => ({ seat, legal: match.referee.moves(seat) }))
      .filter(({ legal }) => legal.length);
    for (const seat of match.toAct())
      assert.ok(
        able.some((one) => one.seat === seat),
        `seat ${seat} is waited for but has no move`,
      );
    const { seat, legal } = able[number % able.length];
    const move = legal[Math.floor(number / able.length) % legal.length];
    yield { seat, move };
    assert.deepEqual(match.play(seat, move), { ok: true }, match.game.format(move));
  }
}

/**
 * Checks some games of each variant, with manual dice. `check` gets the match, `moves` to step through, and `random`
 * for choices of its own. A game that shrinking has cut short ends before the match does.
 */
export async function checkGames(game, variants, numRuns, check) {
  for (const [index, options] of variants.entries()) {
    const seed = 2026 + index;
    const play = async (numbers, own) => {
      const match = createMatch(game, { options, dice: 'manual' });
      // A list shrinks by losing its head, and a game should lose its end.
      const moves = (most = MOVES) => playBy(match, numbers.toReversed().slice(0, most));
      try {
        await check({ match, moves, random: new Random(keyOf(own)), options, seed: own });
      } catch (cause) {
        throw new Error(`${cause.message}\n\nafter\n\n${match.toText()}`, { cause });
      }
    };
    // Left to itself fast-check would begin with short lists, which never reach a game's end.
    const whole = fc.tuple(fc.array(fc.nat(), { minLength: MOVES, maxLength: MOVES }), fc.nat());
    const examples = fc.sample(whole, { seed, numRuns, unbiased: true });
    const property = fc.asyncProperty(fc.array(fc.nat(), { maxLength: MOVES }), fc.noShrink(fc.nat()), play);
    await fc.assert(property, { examples, numRuns });
  }
}
