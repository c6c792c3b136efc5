/**
 * The fight between two, solved backwards as a run of matrix games. Later rounds are valued on a coarse grid
 * of poo; the round at hand is solved bid by bid, and played as the mix that no pattern can exploit.
 */
import type { Random } from '../../core/random.js';

type Work<Value> = Generator<void, Value, void>;

/** The chance of winning the fight, from the poo that each has left. */
type Outlook = (mine: number, theirs: number) => number;

/** The odds given that the rival bids about an even share, as most people do, rather than its best. */
const HABIT = 0.3;
const GRID = 16;
const MOST_BIDS = 60;
const MOST_TABLES = 500;

/** A table depends on its key alone, so keeping it changes no choice. */
const tables = new Map<string, number[][]>();

const range = (last: number): number[] => Array.from({ length: last + 1 }, (_, index) => index);

/** The chance that one die, with this head start, beats another. */
function beats(start: number): number {
  const pairs = (count: number): number => (count > 0 ? (count * (count + 1)) / 72 : 0);
  return start > 0 ? 1 - pairs(6 - start) : pairs(5 + start);
}

/** One side's turn at regret matching: it shifts its mix towards the choices that would have done better. */
function adapt(mix: Float64Array, regrets: Float64Array, gains: Float64Array): number {
  let expected = 0;
  let total = 0;
  for (let own = 0; own < mix.length; own++) expected += mix[own]! * gains[own]!;
  for (let own = 0; own < mix.length; own++)
    total += regrets[own] = Math.max(0, regrets[own]! + gains[own]! - expected);
  if (total) for (let own = 0; own < mix.length; own++) mix[own] = regrets[own]! / total;
  gains.fill(0);
  return expected;
}

/** The value of a zero-sum game to the side that picks the row, and that side's mix. */
export function solve(payoffs: number[][], passes: number): { value: number; mix: number[] } {
  const side = (size: number): [Float64Array, Float64Array, Float64Array] => [
    new Float64Array(size).fill(1 / size),
    new Float64Array(size),
    new Float64Array(size),
  ];
  const [mine, myRegrets, myGains] = side(payoffs.length);
  const [theirs, theirRegrets, theirGains] = side(payoffs[0]!.length);
  const mix = payoffs.map(() => 0);
  let value = 0;
  for (let pass = 1; pass <= passes; pass++) {
    // Later passes are nearer the truth, and weigh more.
    const weight = (2 * pass) / passes / (passes + 1);
    for (let row = 0; row < mine.length; row++) {
      const line = payoffs[row]!;
      for (let column = 0; column < line.length; column++) myGains[row]! += line[column]! * theirs[column]!;
    }
    value += weight * adapt(mine, myRegrets, myGains);
    for (let row = 0; row < mine.length; row++) {
      const line = payoffs[row]!;
      const share = mine[row]!;
      mix[row]! += weight * share;
      if (share) for (let column = 0; column < line.length; column++) theirGains[column]! -= line[column]! * share;
    }
    adapt(theirs, theirRegrets, theirGains);
  }
  return { value, mix };
}

/** What a pair of bids is worth with this many rounds left, this one included, and this lead in points. */
function* roundPayoff(
  unit: number,
  rounds: number,
  lead: number,
): Work<(bid: number, against: number, mine: number, theirs: number) => number> {
  const won = yield* outlook(unit, rounds - 1, lead + 1);
  const tied = yield* outlook(unit, rounds - 1, lead);
  const lost = yield* outlook(unit, rounds - 1, lead - 1);
  return (bid, against, mine, theirs) => {
    const win = beats(bid - against);
    const loss = beats(against - bid);
    const [left, rest] = [mine - bid, theirs - against];
    return win * won(left, rest) + loss * lost(left, rest) + (1 - win - loss) * tied(left, rest);
  };
}

/** A tied fight counts as an even chance. */
function* outlook(unit: number, rounds: number, lead: number): Work<Outlook> {
  if (!rounds || Math.abs(lead) > rounds) return () => (Math.sign(lead) + 1) / 2;
  // In the last round both fling all they have.
  if (rounds === 1) {
    const end = (points: number): number => (Math.sign(lead + points) + 1) / 2;
    const [win, tie, loss] = [end(1), end(0), end(-1)];
    return (mine, theirs) => tie + beats(mine - theirs) * (win - tie) + beats(theirs - mine) * (loss - tie);
  }
  const key = `${unit} ${rounds} ${lead}`;
  const table = tables.get(key) ?? (yield* tabulate(unit, rounds, lead));
  if (tables.size > MOST_TABLES) tables.clear();
  tables.set(key, table);
  return (mine, theirs) => {
    const row = Math.min(GRID - 1, Math.floor(mine / unit));
    const column = Math.min(GRID - 1, Math.floor(theirs / unit));
    const across = (line: number[]): number =>
      line[column]! + (line[column + 1]! - line[column]!) * (theirs / unit - column);
    const near = across(table[row]!);
    return near + (across(table[row + 1]!) - near) * (mine / unit - row);
  };
}

function* tabulate(unit: number, rounds: number, lead: number): Work<number[][]> {
  const payoff = yield* roundPayoff(unit, rounds, lead);
  const amounts = range(GRID).map((units) => units * unit);
  const table: number[][] = [];
  for (const mine of amounts) {
    const line: number[] = [];
    for (const theirs of amounts) {
      const upTo = (most: number): number[] => amounts.slice(0, most / unit + 1);
      const payoffs = upTo(mine).map((bid) => upTo(theirs).map((against) => payoff(bid, against, mine, theirs)));
      line.push(solve(payoffs, 30).value);
      yield;
    }
    table.push(line);
  }
  return table;
}

/** Every bid up to `poo`, or an even spread of them. */
export function bidsUpTo(poo: number, most: number): number[] {
  const count = Math.min(poo, most);
  return range(count).map((index) => index && Math.round((index * poo) / count));
}

/** The round at hand: each side's bids, and the chance of winning the fight after any pair. */
export interface Round {
  readonly bids: number[];
  readonly answers: number[];
  payoff(bid: number, against: number): number;
}

export function* roundOf(mine: number, theirs: number, rounds: number, lead: number): Work<Round> {
  const payoff = yield* roundPayoff(Math.ceil(Math.max(mine, theirs, 1) / GRID), rounds, lead);
  return {
    bids: bidsUpTo(mine, MOST_BIDS),
    answers: bidsUpTo(theirs, MOST_BIDS),
    payoff: (bid, against) => payoff(bid, against, mine, theirs),
  };
}

export function* duelBid(mine: number, theirs: number, rounds: number, lead: number, random: Random): Work<number> {
  const { bids, answers, payoff } = yield* roundOf(mine, theirs, rounds, lead);
  const habit = [0.6, 0.8, 1, 1.2, 1.4].map((shares) => Math.round((theirs * shares) / rounds));
  const payoffs = bids.map((bid) => {
    const usually = habit.reduce((sum, against) => sum + payoff(bid, against), 0) / habit.length;
    return answers.map((against) => payoff(bid, against) + usually * HABIT);
  });
  yield;
  let lot = random.fraction();
  const { mix } = solve(payoffs, 120);
  return bids.find((_, index) => (lot -= mix[index]!) < 0) ?? mine;
}
