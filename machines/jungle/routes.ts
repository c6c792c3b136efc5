/** The cheapest ways across a card, for bots and for a board that walks to a tapped square. */
import { NEIGHBOURS, SQUARES } from './card.js';
import { holds } from './hand.js';
import type { Monkey, Position } from './position.js';
import { stepBites, stepCost } from './rules/walking.js';

export interface Routes {
  /** By square, with every bite counted in full; `Infinity` where the stamina does not reach. */
  readonly costs: readonly number[];
  /** The squares to step on, in order. */
  pathTo(square: number): number[];
}

const UNREACHED = SQUARES.map(() => Infinity);

export function findRoutes({ card, options }: Position, monkey: Monkey, stamina = monkey.stamina): Routes {
  const { square, covered } = monkey;
  const dungarees = holds(monkey, 'dungarees');
  const costs = UNREACHED.slice();
  const before = SQUARES.slice();
  const queue = [square];
  costs[square] = 0;
  for (const from of queue) {
    for (const to of NEIGHBOURS[from]!) {
      if (costs[to]! <= costs[from]!) continue;
      const stepped = costs[from]! + stepCost(card[to]!, dungarees, options);
      const cost = stepped + (!covered && stepBites(card[from]!, card[to]!) ? options.predatorCost : 0);
      if (stepped > stamina || cost >= costs[to]!) continue;
      costs[to] = cost;
      before[to] = from;
      queue.push(to);
    }
  }
  const pathTo = (to: number): number[] => (before[to] === to ? [] : [...pathTo(before[to]!), to]);
  return { costs, pathTo };
}
