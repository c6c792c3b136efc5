/** Measures a side's moves against those that `hard` finds. */
import type { Walker } from '../../core/walker.js';
import type { Verdict, Work } from '../../review/coach.js';
import { after, softmax } from '../../review/odds.js';
import { hard, shortlist, worthOf } from '../bot/hard.js';
import { DONE, type Move } from '../notation.js';
import type { Battle } from '../types.js';
import { chances } from './chances.js';
import { explain } from './explain.js';

type Line = Walker<Battle>;

/** What one point of `hard`'s worth does to the logarithm of a side's odds, from `test/bench/coach/fit.ts`. */
const SLOPE = 0.0472;

/** Ending a phase often only seals an earlier mistake, so it takes the blame only if it costs this many times as much. */
const SEALING = 2;

const isMarching = ({ phase }: Line): boolean => phase.endsWith('Moves');

/** The best move in place of this one, and how much more it is worth. */
function* compare(walker: Line, seat: number, played: Move): Work<[better: Move, drop: number]> {
  const worths: [Move, number][] = [];
  for (const move of shortlist(walker, seat)) worths.push([move, yield* worthOf(walker, seat, move)]);
  worths.sort((one, other) => other[1] - one[1]);
  // Another squad's step can still be made later, so a step is measured against its own squad's, and against staying.
  const [rival, worth] = worths.find(
    ([move]) => played.type !== 'move' || move.type !== 'move' || move.from === played.from,
  )!;
  // A squad that should have stayed leaves the move to another.
  const better = rival.type === 'done' ? worths[0]![0] : rival;
  return [better, worth - (yield* worthOf(walker, seat, played))];
}

/** The position at the end of the move phase, after these steps and then whatever `hard` would add. */
function* marched(walker: Line, seat: number, moves: readonly Move[]): Work<Line> {
  const line = walker.clone();
  for (let index = 0; ; index++) {
    const move = moves[index] ?? (yield* hard(line, seat)).move;
    if (move.type === 'done') return line;
    line.play(seat, move);
  }
}

export function* judge(start: Line, seat: number, moves: readonly Move[]): Work<Verdict<Move> | undefined> {
  let worst: { at: number; walker: Line; better: Move; drop: number; end: Line } | undefined;
  let walker = start;
  for (const [at, played] of moves.entries()) {
    const next = after(walker, seat, played);
    // Deployment and the throw are never mistakes.
    if (walker.position.winner !== null) {
      const [better, alone] = yield* compare(walker, seat, played);
      const least = (worst?.drop ?? 0) * (played.type === 'done' ? SEALING : 1);
      let [drop, end] = [alone, next];
      if (drop > least && isMarching(walker)) {
        // A step that looks bad alone may make way for another, so it costs no more than the whole phase does.
        end = yield* marched(walker, seat, moves.slice(at));
        const ideal = yield* marched(walker, seat, [better]);
        drop = Math.min(drop, (yield* worthOf(ideal, seat, DONE)) - (yield* worthOf(end, seat, DONE)));
      }
      if (drop > least) worst = { at, walker, better, drop, end };
    }
    walker = next;
  }
  if (!worst) return undefined;
  const { at, better, drop, end } = worst;
  const chance = (yield* chances(after(worst.walker, seat, better)))[seat]!;
  const [kept, rest] = softmax([-SLOPE * drop, 0]) as [number, number];
  const loss = chance - (chance * kept) / (chance * kept + (1 - chance) * rest || 1);
  return { at, better, loss, reason: explain(worst.walker.position, moves[at]!, better, end.position) };
}
