import type { Bot, Thinking } from '../../core/bots.js';
import type { Random } from '../../core/random.js';
import type { Walker } from '../../core/walker.js';
import type { Move } from '../notation.js';
import { moverOf, NONE } from '../position.js';
import type { Jungle } from '../types.js';
import { bidsUpTo, duelBid } from './duel.js';
import { after, beetleAtRichest, centralStart, DONE, mealFromHand, pushOrStop, shareBid } from './habits.js';
import { BID_SPREAD, finishCard, isRaid } from './normal.js';
import { fearsTheft, findOutings, type Outing } from './outings.js';
import { findPost, placed } from './posts.js';
import { reasonFor } from './reason.js';
import { leadOf, priceThings, type Prices } from './worth.js';

type Work<Value> = Generator<void, Value, void>;
type Plan = { move: Move; goal?: number };

/** The longest fight that is solved outright. */
export const SOLVED_ROUNDS = 7;
/** Rounds that are played out for each bid, where it is not. */
const TRIAL_ROUNDS = 500;
const MOST_OUTINGS = 10;

export function* best<Item>(items: readonly Item[], measure: (item: Item) => Work<number>): Work<[Item, number]> {
  let found: [Item, number] = [items[0]!, -Infinity];
  for (const item of items) {
    const value = yield* measure(item);
    if (value > found[1]) found = [item, value];
    yield;
  }
  return found;
}

/** The seat's lead once its outing is over and the rivals have made theirs. A chest is the mean of its six rolls. */
export function* weigh(walker: Walker<Jungle>, seat: number, prices: Prices): Work<number> {
  const { position } = walker;
  if (walker.waiting?.chance) {
    let sum = 0;
    for (const roll of walker.moves('chance')) sum += yield* weigh(after(walker, 'chance', roll), seat, prices);
    return sum / 6;
  }
  yield;
  const post = findPost(position, placed(position, seat));
  return leadOf(finishCard(after(walker, seat, DONE), prices).position, seat, prices) + post.worth;
}

const searchOutings = (walker: Walker<Jungle>, seat: number, prices: Prices): Work<[Outing, number]> =>
  best(findOutings(walker, { prices, depth: 5, width: 6 }).slice(0, MOST_OUTINGS), (outing) =>
    weigh(outing.walker, seat, prices),
  );

/** The seat's lead at the end of this card, whoever is moving. */
function* prospects(walker: Walker<Jungle>, seat: number, prices: Prices): Work<number> {
  if (seat === moverOf(walker.position)) return (yield* searchOutings(walker, seat, prices))[1];
  return leadOf(finishCard(walker, prices).position, seat, prices);
}

/** The best lead that the squirrel or the capuchin can make of this position, or none of them. */
export function searchRaids(walker: Walker<Jungle>, seat: number, prices: Prices): Work<[Move | undefined, number]> {
  return best([undefined, ...walker.moves(seat).filter(isRaid)], (move) =>
    prospects(move ? after(walker, seat, move) : walker, seat, prices),
  );
}

function* forage(walker: Walker<Jungle>, seat: number, prices: Prices): Work<Plan> {
  const { position } = walker;
  const [{ first }] = yield* searchOutings(walker, seat, prices);
  return first ?? findPost(position, placed(position, seat));
}

/** How often the seat wins with this bid, when every later bid is a random share. */
export function* trial(
  walker: Walker<Jungle>,
  seat: number,
  poo: number,
  fights: number,
  random: Random,
): Work<number> {
  let wins = 0;
  for (let fight = 0; fight < fights; fight++) {
    const own = after(walker, seat, { type: 'bid', poo });
    for (let [next] = own.toAct(); next !== undefined; [next] = own.toAct()) {
      own.play(
        next,
        next === 'chance' ? random.pick(own.moves(next)) : shareBid(own.position, next, BID_SPREAD, random),
      );
    }
    if (own.result!.winners[0] === seat) wins++;
    yield;
  }
  return wins;
}

function* bid(walker: Walker<Jungle>, seat: number, random: Random): Work<number> {
  const { monkeys, fighters, options, round } = walker.position;
  const rounds = options.fightRounds - round + 1;
  const { poo, points } = monkeys[seat]!;
  if (rounds === 1 || !poo) return poo;
  if (fighters.length === 2 && rounds <= SOLVED_ROUNDS) {
    const rival = monkeys[fighters.find((other) => other !== seat)!]!;
    return yield* duelBid(poo, rival.poo, rounds, points - rival.points, random);
  }
  // The bids already made are concealed, so the trials make them afresh.
  for (const monkey of monkeys) monkey.bid = NONE;
  const bids = bidsUpTo(Math.min(poo, Math.ceil((poo * 4) / rounds)), 8);
  return (yield* best(bids, (own) => trial(walker, seat, own, TRIAL_ROUNDS / rounds, random)))[0];
}

export function* plan(walker: Walker<Jungle>, seat: number, random: Random): Work<Plan | undefined> {
  const { position, phase } = walker;
  if (phase === 'fight.bidding') return { move: { type: 'bid', poo: yield* bid(walker, seat, random) } };
  if (phase === 'beetle.choosing') return { move: pushOrStop(position) };
  const moves = walker.moves(seat);
  if (phase === 'start.placing') return { move: centralStart(moves, random) };
  const prices = priceThings(position, true);
  if (phase === 'card.laying') {
    const [move] = yield* best(moves, function* (own) {
      return (yield* searchRaids(after(walker, seat, own), seat, prices))[1];
    });
    return { move };
  }
  const last = phase === 'lastCall';
  const meal = last || fearsTheft(position, position.monkeys[seat]!) ? mealFromHand(moves) : undefined;
  const raid = !meal && moves.some(isRaid) ? (yield* searchRaids(walker, seat, prices))[0] : undefined;
  // The beetle waits until the leader is known, unless he is in the way of another.
  const card = meal ?? raid ?? (last || position.card.includes('D') ? beetleAtRichest(position, moves, 1) : undefined);
  if (card || last) return { move: card ?? { type: 'ready' } };
  return seat === moverOf(position) ? yield* forage(walker, seat, prices) : undefined;
}

/** Counts the cards, searches its own outings and its rivals' replies, and solves the fight. */
export const hard: Bot<Jungle> = function* (walker, seat, random): Thinking<Move> {
  const found = yield* plan(walker, seat, random);
  return found && { move: found.move, reason: reasonFor(walker, seat, found.move, found.goal) };
};
