/** What a monkey gains by always going for the obvious thing. */
import type { Walker } from '../../core/walker.js';
import { nameOf, SQUARES } from '../card.js';
import { larderOf } from '../larder.js';
import { findRoutes } from '../routes.js';
import type { Jungle } from '../types.js';

interface Errand {
  readonly walker: Walker<Jungle>;
  readonly cost: number;
  readonly gain: number;
}

/** Ways to be greedy, each as the rank of an errand: the nearest meal, the nearest meal or tool, and the richest. */
const HABITS: readonly ((errand: Errand) => number)[] = [
  ({ cost, gain }) => (gain ? cost : Infinity),
  ({ cost }) => cost,
  ({ cost, gain }) => cost - 1000 * gain,
];

/** Each walk that ends in a meal, or in picking up a tool. */
function errands(start: Walker<Jungle>, seat: number): Errand[] {
  const { card, monkeys } = start.position;
  const monkey = monkeys[seat]!;
  const { itemAt } = larderOf(start.position.options);
  const { costs, pathTo } = findRoutes(start.position, monkey);
  return SQUARES.filter((square) => costs[square] !== Infinity && itemAt[card[square]!]).flatMap((square) => {
    const walker = start.clone();
    for (const step of pathTo(square)) walker.play(seat, { type: 'go', square: nameOf(step) });
    const refused = walker.play(seat, { type: 'RW'.includes(card[square]!) ? 'take' : 'eat' });
    return refused ? [] : { walker, cost: costs[square]!, gain: walker.position.monkeys[seat]!.poo - monkey.poo };
  });
}

function gainBy(rank: (errand: Errand) => number, walker: Walker<Jungle>, seat: number): number {
  const open = errands(walker, seat);
  const first = Math.min(...open.map(rank));
  const chosen = open.filter((errand) => rank(errand) === first && first !== Infinity);
  return Math.max(0, ...chosen.map((errand) => errand.gain + gainBy(rank, errand.walker, seat)));
}

/** The most that any of the habits gains, with every tie going its way. */
export const greedyGain = (walker: Walker<Jungle>, seat: number): number =>
  Math.max(...HABITS.map((rank) => gainBy(rank, walker, seat)));
