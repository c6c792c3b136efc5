import { keyOf, Random } from '../../../machines/core/random.js';

/** Makes up to so many moves for whoever is waited for, and calls `look` before each and after the last. */
export function playAtRandom(match, seed, most, look = () => {}) {
  const random = new Random(keyOf(seed));
  for (let moves = 0; moves < most && !match.result; moves++) {
    look();
    const seat = random.pick(match.toAct());
    // Types first, or the many steps and marches would crowd out everything else.
    const legal = match.legalMoves(seat);
    const type = random.pick([...new Set(legal.map((move) => move.type))]);
    match.play(seat, random.pick(legal.filter((move) => move.type === type)));
  }
  look();
}
