/** Measures a monkey's foraging against what `hard` finds, in poo. */
import type { Random } from '../../core/random.js';
import type { Walker } from '../../core/walker.js';
import type { Verdict, Work } from '../../review/coach.js';
import { lossOf } from '../../review/odds.js';
import { after } from '../bot/habits.js';
import { plan, searchRaids, weigh } from '../bot/hard.js';
import { leadOf, priceThings, type Prices } from '../bot/worth.js';
import { nameOf } from '../card.js';
import type { Move } from '../notation.js';
import type { Position } from '../position.js';
import type { Jungle } from '../types.js';
import { thingName } from '../things.js';
import { thingAt } from '../words.js';
import { settled, strengths, swing, WEIGHTS } from './chances.js';
import { judgeBid } from './fight.js';
import { WORDS } from './words.js';

type Line = Walker<Jungle>;

/** Less poo than this is within the error of the prices that `hard` puts on things. */
const LEAST_POO = 0.6;

/** The lead that the seat can expect at the end of this card, if it makes this move and then plays its best. */
function* leadAfter(walker: Line, seat: number, move: Move, prices: Prices): Work<number> {
  if (move.type === 'done') return yield* weigh(walker, seat, prices);
  const next = after(walker, seat, move);
  const { position, phase } = next;
  if (next.waiting?.chance && phase !== 'card.drawing') {
    let sum = 0;
    for (const roll of next.moves('chance')) sum += yield* leadFrom(after(next, 'chance', roll), seat, prices);
    return sum / 6;
  }
  // Whatever is still in the hand of a monkey that says it is ready is worth nothing.
  if (move.type === 'ready') position.monkeys[seat]!.hand = 0;
  return yield* leadFrom(next, seat, prices);
}

function* leadFrom(walker: Line, seat: number, prices: Prices): Work<number> {
  const { position, phase } = walker;
  if (phase === 'beetle.choosing') return yield* leadFrom(after(walker, seat, { type: 'stop' }), seat, prices);
  return phase === 'card.moving' ? (yield* searchRaids(walker, seat, prices))[1] : leadOf(position, seat, prices);
}

function explain(
  { card, options }: Position,
  played: Move,
  better: Move,
  goal: number | undefined,
  poo: number,
): string {
  const cost = WORDS.cost({ poo: Math.max(1, Math.round(poo)) });
  if (goal !== undefined) {
    const words = played.type === 'done' ? WORDS.left : WORDS.route;
    return `${words({ thing: thingAt(card[goal]!, options), square: nameOf(goal) })} ${cost}`;
  }
  if (better.type === 'rotate') return `${WORDS.rotate({ degrees: better.degrees })} ${cost}`;
  if (better.type === 'capuchin') return `${WORDS.steal({ item: thingName(better.item, options) })} ${cost}`;
  return `${(WORDS.missed as Record<string, string>)[better.type] ?? WORDS.wasted} ${cost}`;
}

export function* judge(
  start: Line,
  seat: number,
  moves: readonly Move[],
  random: Random,
): Work<Verdict<Move> | undefined> {
  let worst: Verdict<Move> | undefined;
  let walker = start;
  for (const [at, played] of moves.entries()) {
    if (played.type === 'bid') return yield* judgeBid(walker, seat, played.poo, random);
    const { position, game } = walker;
    // Nothing is known of the first card when the monkeys pick their trees.
    const found = played.type === 'start' ? undefined : yield* plan(walker, seat, random);
    if (found && game.format(found.move) !== game.format(played)) {
      const { move: better, goal } = found;
      const prices = priceThings(position, true);
      const poo = (yield* leadAfter(walker, seat, better, prices)) - (yield* leadAfter(walker, seat, played, prices));
      const loss = lossOf(strengths(settled(walker)), seat, (poo * WEIGHTS[0]!) / swing(position));
      if (poo >= LEAST_POO && loss > (worst?.loss ?? 0))
        worst = { at, better, loss, reason: explain(position, played, better, goal, poo) };
    }
    walker = after(walker, seat, played);
  }
  return worst;
}
