/** The fight: solved between two, as `hard` solves it, and played out many times among more. */
import type { Random } from '../../core/random.js';
import type { Walker } from '../../core/walker.js';
import type { Verdict, Work } from '../../review/coach.js';
import { meanOf, overRolls, percent, sharesOf, weighted } from '../../review/odds.js';
import { bidsUpTo, roundOf, solve } from '../bot/duel.js';
import { after, shareBid } from '../bot/habits.js';
import { best, SOLVED_ROUNDS } from '../bot/hard.js';
import { BID_SPREAD } from '../bot/normal.js';
import type { Move } from '../notation.js';
import { NONE, type Position } from '../position.js';
import type { Jungle } from '../types.js';
import { WORDS } from './words.js';

/** Fights that are played out for one estimate, or fewer where they would come to more rounds than this. */
const TRIALS = 1600;
const TRIAL_ROUNDS = 8000;
/** The share of that effort which is enough to pick a bid. */
const GLANCE = 0.15;
/** A bid must be hard to guess, so one is as good as the best unless it cuts the odds of winning by more than this. */
const LEEWAY = 1.2;

const roundsLeft = ({ options, round }: Position): number => options.fightRounds - round + 1;

const isSolved = (position: Position): boolean =>
  position.fighters.length === 2 && roundsLeft(position) <= SOLVED_ROUNDS;

/** A seat's chance in a fight of two, and what any one bid makes of it against the rival's best mix of bids. */
function* duel(position: Position, seat: number): Work<{ chance: number; withBid: (bid: number) => number }> {
  const { monkeys, fighters } = position;
  const [own, rival] = [monkeys[seat]!, monkeys[fighters.find((other) => other !== seat)!]!];
  const round = yield* roundOf(own.poo, rival.poo, roundsLeft(position), own.points - rival.points);
  const { bids, answers, payoff } = round;
  const { value, mix } = solve(
    answers.map((against) => bids.map((bid) => 1 - payoff(bid, against))),
    120,
  );
  yield;
  const withBid = (bid: number): number =>
    weighted(
      answers.map((against) => payoff(bid, against)),
      mix,
    );
  return { chance: Math.min(1, Math.max(0, 1 - value)), withBid };
}

/** The share of fights that each seat wins from here, when every bid to come is a random share. */
function* playedOut(walker: Walker<Jungle>, random: Random, effort = 1): Work<number[]> {
  const rows: number[][] = [];
  while (rows.length < effort * Math.min(TRIALS, TRIAL_ROUNDS / walker.position.options.fightRounds)) {
    const own = walker.clone();
    for (let [next] = own.toAct(); next !== undefined; [next] = own.toAct())
      own.play(
        next,
        next === 'chance' ? random.pick(own.moves(next)) : shareBid(own.position, next, BID_SPREAD, random),
      );
    rows.push(sharesOf(own.result!.winners, own.position.monkeys.length));
    yield;
  }
  return meanOf(rows);
}

export function* fightChances(walker: Walker<Jungle>, random: Random): Work<number[]> {
  const { position, result } = walker;
  const { monkeys, fighters } = position;
  if (result) return sharesOf(result.winners, monkeys.length);
  if (!isSolved(position)) return yield* playedOut(walker, random);
  if (walker.waiting?.chance) {
    // Most pairs of dice lead to the same score, which need be solved only once.
    const known = new Map<string, number[]>();
    return yield* overRolls(walker, function* onward(next): Work<number[]> {
      if (next.waiting?.chance) return yield* overRolls(next, onward);
      const score = `${next.over} ${next.position.fighters} ${next.position.monkeys.map(({ points }) => points)}`;
      if (!known.has(score)) known.set(score, yield* fightChances(next, random));
      return known.get(score)!;
    });
  }
  const { chance } = yield* duel(position, fighters[0]!);
  return monkeys.map((_, seat) => (seat === fighters[0] ? chance : seat === fighters[1] ? 1 - chance : 0));
}

export function* judgeBid(
  walker: Walker<Jungle>,
  seat: number,
  bid: number,
  random: Random,
): Work<Verdict<Move> | undefined> {
  const { position } = walker;
  const { poo } = position.monkeys[seat]!;
  const later = roundsLeft(position) - 1;
  // The bids already made are concealed, so the trials make them afresh.
  for (const monkey of position.monkeys) monkey.bid = NONE;
  const solved = isSolved(position) && (yield* duel(position, seat));
  function* chanceWith(own: number, effort = 1): Work<number> {
    if (solved) return solved.withBid(own);
    return (yield* playedOut(after(walker, seat, { type: 'bid', poo: own }), random, effort))[seat]!;
  }
  const most = solved ? poo : Math.min(poo, Math.ceil((poo * 3) / (later + 1)));
  const [better] = yield* best(later ? bidsUpTo(most, solved ? 60 : 6) : [poo], (own) => chanceWith(own, GLANCE));
  if (better === bid) return undefined;
  // The best of several trials is flattered by its luck, so it is tried afresh.
  const [good, got] = [yield* chanceWith(better), yield* chanceWith(bid)];
  const fault = !later
    ? WORDS.kept({ poo: poo - bid })
    : bid > better
      ? WORDS.spent({ bid, left: poo - bid, rounds: later })
      : WORDS.stinted({ bid });
  return {
    at: 0,
    better: { type: 'bid', poo: better },
    loss: good * (1 - got) > LEEWAY * got * (1 - good) ? good - got : 0,
    reason: `${fault} ${WORDS.bid({ bid: better, good: percent(good), got: percent(got) })}`,
  };
}
