/** What a move would do, worked out from a view by the rules' own functions. */
import type { Result } from '../core/game.js';
import type { LogEntry } from '../core/log.js';
import type { Seat } from '../core/seats.js';
import { nameOf, squareOf, SQUARES, type Rotation } from './card.js';
import type { Effect } from './effects.js';
import { larderOf } from './larder.js';
import type { Move, MoveOf } from './notation.js';
import { copy, drawerOf, NONE, type Position } from './position.js';
import { findRoutes } from './routes.js';
import { lay } from './rules/cards.js';
import { leaders } from './rules/fight.js';
import { listUnderfoot } from './rules/listing.js';
import { go } from './rules/walking.js';
import type { Jungle, View } from './types.js';
import { view as viewOf } from './view.js';

export interface Walk {
  /** From the monkey's own square. */
  readonly path: readonly number[];
  readonly moves: readonly MoveOf<'go'>[];
  /** In stamina, bites included. */
  readonly cost: number;
  readonly bites: readonly Extract<Effect, { type: 'bitten' }>[];
  /** What can be done on arrival, the most usual first. */
  readonly deeds: readonly Move[];
}

/** A position that looks like the view. What the view does not show is zero. */
function likenessOf(view: View): Position {
  const { options, order, drawn, mover, beetle, fight } = view;
  const first = Math.max(drawn.length - 1, 0) % order.length;
  return {
    options,
    monkeys: view.monkeys.map(({ square, stamina, maxStamina, items, allies, covered, trapCards, ready, points }) => ({
      square: square === null ? NONE : squareOf(square),
      hand: larderOf(options).handOf([...items, ...allies]),
      ...{ stamina, maxStamina, covered, trapCards, ready, points },
      ...{ poo: 0, landingLoss: 0, brought: 0, bid: NONE, rolled: 0 },
    })),
    ranks: [],
    order,
    dice: 0,
    card: view.card.join(''),
    drawn,
    finished: mover === null ? order.length : (order.indexOf(mover) - first + order.length) % order.length,
    beetle,
    fighters: fight?.fighters ?? [],
    round: fight?.round ?? 0,
  };
}

/** A position that would give this view. A rival's poo is any amount of its pile, and its bid any that it can afford. */
export function guess(view: View, _: number, random: () => number): Position {
  const position = likenessOf(view);
  const upTo = (most: number): number => Math.floor(random() * (most + 1));
  const { pileSize } = view.options;
  view.monkeys.forEach(({ poo, pile, bid, hasBid }, seat) => {
    const monkey = position.monkeys[seat]!;
    monkey.brought = monkey.poo = poo ?? (pile && pile * pileSize - upTo(pileSize - 1));
    monkey.bid = bid ?? (hasBid ? upTo(monkey.poo) : NONE);
  });
  return position;
}

/** The view once the drawer has laid the card this way round, but for its phase. */
export function afterLaying(view: View, degrees: Rotation): View {
  const position = likenessOf(view);
  lay(position, { type: 'rotate', degrees }, drawerOf(position));
  const { card, monkeys } = viewOf(position, undefined, { phase: view.phase, over: false });
  return {
    ...view,
    card,
    monkeys: view.monkeys.map((monkey, seat) => {
      const { stamina, maxStamina, trapCards, covered } = monkeys[seat]!;
      return { ...monkey, stamina, maxStamina, trapCards, covered };
    }),
  };
}

/** By square, the mover's cheapest walk there, if its stamina reaches. */
export function walksOf(view: View): (Walk | undefined)[] {
  const start = likenessOf(view);
  const seat = view.mover!;
  const monkey = start.monkeys[seat]!;
  const { costs, pathTo } = findRoutes(start, monkey);
  return SQUARES.map((square) => {
    if (costs[square] === Infinity) return undefined;
    const position = copy(start);
    const effects: Effect[] = [];
    const path = pathTo(square);
    const moves = path.map((next): MoveOf<'go'> => ({ type: 'go', square: nameOf(next) }));
    for (const move of moves) go(position, move, seat, (effect) => effects.push(effect));
    return {
      path: [monkey.square, ...path],
      moves,
      cost: monkey.stamina - position.monkeys[seat]!.stamina,
      bites: effects.filter((effect) => effect.type === 'bitten'),
      deeds: listUnderfoot(position, seat),
    };
  });
}

/** Who the game waits for. */
export function waitedFor({ phase, mover, beetle, monkeys, fight }: View): Seat[] {
  const seats = [...monkeys.keys()];
  switch (phase) {
    case 'start.placing':
    case 'card.laying':
    case 'card.moving':
      return [mover!];
    case 'beetle.choosing':
      return [beetle!.seat];
    case 'lastCall':
      return seats.filter((seat) => !monkeys[seat]!.ready);
    case 'fight.bidding':
      return fight!.fighters.filter((seat) => !monkeys[seat]!.hasBid);
    default:
      return phase === 'over' ? [] : ['chance'];
  }
}

export const resultOf = (view: View): Result<'fight'> | undefined =>
  view.phase === 'over' ? { winners: leaders(likenessOf(view)), reason: 'fight' } : undefined;

/** Once the game is over: what a monkey has left, and all that it flung in its last fight. */
export function pooBrought(view: View, log: readonly LogEntry<Jungle>[], seat: number): number {
  let flung = 0;
  for (const effect of log.flatMap(({ effects }) => effects)) {
    if (effect.type === 'fight' && effect.seats.includes(seat)) flung = 0;
    if (effect.type === 'shown') flung += effect.bids[seat] ?? 0;
  }
  return flung + view.monkeys[seat]!.poo!;
}
