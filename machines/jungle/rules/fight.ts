/** Rounds of secret bids and dice. */
import { refuse } from '../../core/errors.js';
import type { Seat } from '../../core/seats.js';
import type { MoveOf } from '../notation.js';
import { NONE, seatsOf, type Monkey, type Position } from '../position.js';
import { monkeyOf, NO_MOVES } from './turns.js';
import type { Check, Rule } from './types.js';
import { REFUSALS } from '../refusals.js';

const NOT_FIGHTING = refuse('not-your-turn', REFUSALS.notFighting);
const BID_ALREADY = refuse('already-done', REFUSALS.hasBid);
const NO_BID: MoveOf<'bid'> = { type: 'bid', poo: 0 };

/** The fighters who have the most of something. */
function foremost(position: Position, measure: (monkey: Monkey) => number): number[] {
  const amounts = position.fighters.map((seat) => measure(monkeyOf(position, seat)));
  const most = Math.max(...amounts);
  return position.fighters.filter((_, index) => amounts[index] === most);
}

const bySeat = ({ monkeys, fighters }: Position, measure: (monkey: Monkey) => number): (number | null)[] =>
  monkeys.map((monkey, seat) => (fighters.includes(seat) ? measure(monkey) : null));

const total = ({ bid, rolled }: Monkey): number => bid + rolled;

export const leaders = (position: Position): number[] => foremost(position, ({ points }) => points);

export const yetToBid = (position: Position): number[] =>
  position.fighters.filter((seat) => monkeyOf(position, seat).bid === NONE);

export const beginFight: Rule = (position, _, __, note) => {
  for (const monkey of position.monkeys) monkey.brought = monkey.poo;
  position.fighters = seatsOf(position);
  position.round = 1;
  note?.({ type: 'fight', seats: [...position.fighters], again: false });
};

export const checkBid: Check<'bid'> = (position, { poo }, seat) => {
  if (seat === 'chance' || !position.fighters.includes(seat)) return NOT_FIGHTING;
  const monkey = monkeyOf(position, seat);
  if (monkey.bid !== NONE) return BID_ALREADY;
  return poo > monkey.poo ? refuse('cannot-afford', REFUSALS.tooLittlePoo({ poo: monkey.poo })) : undefined;
};

export function listBids(position: Position, seat: Seat): readonly MoveOf<'bid'>[] {
  if (checkBid(position, NO_BID, seat)) return NO_MOVES;
  const bids: MoveOf<'bid'>[] = [];
  for (let poo = 0; poo <= monkeyOf(position, seat).poo; poo++) bids.push({ type: 'bid', poo });
  return bids;
}

export const bid: Rule<'bid'> = (position, { poo }, seat) => {
  monkeyOf(position, seat).bid = poo;
};

export const showBids: Rule = (position, _, __, note) =>
  note?.({ type: 'shown', bids: bySeat(position, (monkey) => monkey.bid) });

export const addDie: Rule<'roll'> = (position, { die }, _, note) => {
  const seat = position.fighters[position.dice++]!;
  monkeyOf(position, seat).rolled = die;
  note?.({ type: 'rolled', seat, die, for: 'fight' });
};

export const score: Rule = (position, _, __, note) => {
  const seats = foremost(position, total);
  note?.({ type: 'scored', round: position.round, seats, totals: bySeat(position, total) });
  for (const seat of position.fighters) {
    const monkey = monkeyOf(position, seat);
    if (seats.includes(seat)) monkey.points++;
    monkey.poo -= monkey.bid;
    monkey.bid = NONE;
  }
  position.dice = 0;
};

export const nextRound: Rule = (position) => {
  position.round++;
};

/** Ruling: those tied for first fight again with the poo that they brought, and the others keep what they have. */
export const fightAgain: Rule = (position, _, __, note) => {
  position.fighters = leaders(position);
  position.round = 1;
  for (const seat of position.fighters) {
    const monkey = monkeyOf(position, seat);
    monkey.poo = monkey.brought;
    monkey.points = 0;
  }
  note?.({ type: 'fight', seats: [...position.fighters], again: true });
};

export const crown: Rule = (position, _, __, note) => note?.({ type: 'crowned', seat: leaders(position)[0]! });

/** A bot may count every meal, as a person may, so only the bids of this round are hidden from it. */
export function concealBids({ monkeys }: Position, seat: number): void {
  monkeys.forEach((monkey, bidder) => {
    if (bidder !== seat && monkey.bid !== NONE) monkey.bid = 0;
  });
}
