/** Each side's chance: a weighted sum of what `hard` sees in the position, and of the count on the banana. */
import type { Walker } from '../../core/walker.js';
import type { Work } from '../../review/coach.js';
import { after, meanOf, overRolls, sharesOf, softmax, weighted } from '../../review/odds.js';
import { loreOf } from '../bot/lore.js';
import { rated } from '../bot/normal.js';
import { outlook } from '../bot/outlook.js';
import { hexesOf, type Position } from '../position.js';
import { enemyOf, SIDES } from '../squads.js';
import type { Battle } from '../types.js';

/** In the order of `features`, from `test/bench/coach/fit.ts`. */
export const WEIGHTS = {
  marching: [0.0369, 0.0000464, 0.0536, -0.398, 0.831, 2.1, -1.26, 2.51, -0.788, -0.783, 0.859],
  attacking: [0.0655, -0.0348, 0.0796, -0.309, 1.48, 1.5, -0.62, 2.85, -0.0596, -0.99, 0.731],
};

/** Counter-offensives are followed this deep. */
const ROLLS = 2;

/** What speaks for the side in turn, in its move phase or its attack phase. */
export function features(position: Position): number[] {
  const { options, at, turn, winner, held, counted, round } = position;
  const { odds, banana } = loreOf(options);
  const enemy = enemyOf(turn);
  const lead = (measure: (side: number) => number): number => measure(turn) - measure(enemy);
  const holds = (side: number): number => +(at[banana]?.side === side);
  const nearness = (side: number): number => 1 / Math.max(1, options.holdTurns - held[side]!);
  const kept = +(options.hold === 'total');
  const left = options.rounds ? options.rounds - round + 1 : Infinity;
  const squads = hexesOf(position, turn);
  return [
    outlook(position, turn, true, winner === turn),
    -outlook(position, enemy, false, true),
    lead((side) => hexesOf(position, side).reduce((sum, hex) => sum + odds.fighter(at[hex]!).worth, 0)),
    lead(holds),
    lead((side) => holds(side) * nearness(side)),
    lead((side) => held[side]! / options.holdTurns) * kept,
    lead(nearness) * kept,
    lead((side) => counted[side]!) / (left * Math.sqrt(left)),
    squads.filter((hex) => at[hex]!.moved).length / (squads.length || 1),
    +(winner === turn),
    1,
  ];
}

function standing(position: Position, weights: readonly number[]): number[] {
  const strength = weighted(features(position), weights);
  return softmax(SIDES.map((side) => (side === position.turn ? strength : 0)));
}

export function* chances(walker: Walker<Battle>, rolls = ROLLS): Work<number[]> {
  const { position, phase, result } = walker;
  yield;
  if (result) return sharesOf(result.winners, 2);
  if (position.winner === null)
    return meanOf(SIDES.map((side) => standing({ ...position, turn: side, winner: side }, WEIGHTS.marching)));
  if (walker.waiting?.chance && rolls) return yield* overRolls(walker, (next) => chances(next, rolls - 1));
  const seat = walker.toAct()[0]!;
  if (seat !== 'chance' && (position.retreat || phase.endsWith('Replenishes'))) {
    const { move } = rated(walker, seat, 0).sort((one, other) => other.score - one.score)[0]!;
    return yield* chances(after(walker, seat, move), rolls);
  }
  return standing(position, phase.endsWith('Moves') ? WEIGHTS.marching : WEIGHTS.attacking);
}
