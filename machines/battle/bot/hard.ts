import type { Choice } from '../../core/bots.js';
import type { Seat } from '../../core/seats.js';
import type { Walker } from '../../core/walker.js';
import type { Move } from '../notation.js';
import type { Battle } from '../types.js';
import { VICTORY } from './lore.js';
import { rated } from './normal.js';
import { outlook } from './outlook.js';
import { reasonFor } from './reason.js';

/** How many of the judge's moves are searched: in all, and for any one squad. */
const BREADTH = 30;
const EACH = 5;

/** With more squads than this the search narrows, since each move costs more and a turn has more of them. */
const CROWD = 32;

/** What a move must gain to be worth making the rival watch it. */
const EFFORT = 0.05;

/** Counter-offensives are followed this deep. */
const ROLLS = 3;

/** The moves that are worth a search. */
export function shortlist(walker: Walker<Battle>, seat: number): Move[] {
  const moves = rated(walker, seat, -3);
  const squads = walker.position.at.filter(Boolean).length;
  const breadth = Math.min(BREADTH, (BREADTH * CROWD * CROWD) / (squads * squads));
  const counts = new Map<string, number>();
  const kept: Move[] = [];
  for (const { move } of moves.sort((one, other) => other.score - one.score)) {
    const mover = 'from' in move ? move.from : 'squad' in move ? move.squad : move.type;
    const count = counts.get(mover) ?? 0;
    counts.set(mover, count + 1);
    if (move.type === 'done' || (count < EACH && kept.length < breadth)) kept.push(move);
  }
  return kept;
}

/** Expectimax on the chart: every face of the die, every counter-offensive, and the owner's best retreat. */
export function* worthOf(root: Walker<Battle>, seat: number, first: Move): Generator<void, number, void> {
  const { turn, winner } = root.position;
  const marching = root.phase.endsWith('Moves');
  const phase = root.phase.split('.')[0]!;

  function* after(before: Walker<Battle>, mover: Seat, move: Move, rolls: number): Generator<void, number, void> {
    const walker = before.clone();
    walker.play(mover, move);
    const { result, position } = walker;
    if (result) return result.winners.length && (result.winners[0] === turn ? 10 : -10) * VICTORY;
    if (!position.fight || (rolls <= 0 && !position.retreat)) {
      yield;
      // Ending the attack phase or replenishing may pass the turn, but the position is still judged for this side.
      return outlook(position, turn, marching || walker.phase.startsWith(phase), winner === turn);
    }
    const next = walker.toAct()[0]!;
    const worths: number[] = [];
    for (const reply of walker.moves(next)) worths.push(yield* after(walker, next, reply, rolls - 1));
    if (next === 'chance') return worths.reduce((sum, worth) => sum + worth) / worths.length;
    return next === turn ? Math.max(...worths) : Math.min(...worths);
  }

  const worth = yield* after(root, seat, first, ROLLS);
  return (seat === turn ? worth : -worth) + (first.type === 'done' ? EFFORT : 0);
}

export function* hard(root: Walker<Battle>, seat: number): Generator<void, Required<Choice<Move>>, void> {
  const moves = shortlist(root, seat);
  let best = { move: moves[0]!, score: -Infinity };
  for (const move of moves.length > 1 ? moves : []) {
    const score = yield* worthOf(root, seat, move);
    if (score > best.score) best = { move, score };
  }
  return { move: best.move, reason: reasonFor(root.position, best.move) };
}
