/** The ways in which the mover could spend its move, each tried out on the chart walker. */
import type { Walker } from '../../core/walker.js';
import { distance, isPredator, nameOf, SQUARES } from '../card.js';
import { ALLY_AT, holds } from '../hand.js';
import { larderOf, type Larder } from '../larder.js';
import type { Move } from '../notation.js';
import { moverOf, type Monkey, type Position } from '../position.js';
import { findRoutes, type Routes } from '../routes.js';
import type { Jungle } from '../types.js';
import { worthOf, type Prices } from './worth.js';

/** Some errands, each to fetch one thing. */
export interface Outing {
  /** Where they lead. After a chest, it waits for the die. */
  readonly walker: Walker<Jungle>;
  /** The first move, and the square that it makes for. Nothing where there is no errand. */
  readonly first?: { readonly move: Move; readonly goal: number };
  /** To the mover alone. */
  readonly worth: number;
}

export interface Effort {
  readonly prices: Prices;
  /** How many errands ahead, and how many outings of each length are followed further. */
  readonly depth: number;
  readonly width: number;
}

/** On a crowded card, only the nearest things are considered. */
const MOST_GOALS = 5;
/** Parts outings that fetch the same things. */
const STAMINA_WORTH = 0.01;

export const bestOf = <Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined => {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.max(...measures))];
};

export const stepTo = (square: number): Move => ({ type: 'go', square: nameOf(square) });

/** As far as the monkey could go if it ate all that it carries. */
function routesOf(position: Position, monkey: Monkey): Routes {
  let { stamina } = monkey;
  const larder = larderOf(position.options);
  for (const meal of larder.meals) if (larder.holds(monkey, meal.name)) stamina += meal.stamina;
  return findRoutes(position, monkey, stamina);
}

export const fearsTheft = ({ monkeys }: Position, monkey: Monkey): boolean =>
  monkeys.some((rival) => rival !== monkey && holds(rival, 'capuchin'));

/** What to do with a letter. Food is carried where it can be, since it may be eaten at any time. */
function deedAt(larder: Larder, letter: string, monkey: Monkey, carrying: boolean): Move | undefined {
  const item = larder.itemAt[letter];
  const needs = larder.mealAt[letter]?.needs;
  const ally = ALLY_AT[letter];
  if (!item) return letter === 'X' ? { type: 'open' } : ally && !holds(monkey, ally) ? { type: 'groom' } : undefined;
  if (needs === 'twig' && !holds(monkey, 'twig')) return undefined;
  const edible = needs && (needs !== 'rock' || holds(monkey, 'rock'));
  if (larder.hasRoom(monkey, item) && (carrying || !edible)) return { type: 'take' };
  return edible ? { type: 'eat' } : undefined;
}

/** Makes these moves on a copy, eating from the hand whenever stamina runs short. */
function attempt(from: Outing, moves: readonly Move[], goal: number, prices: Prices): Outing | undefined {
  const walker = from.walker.clone();
  const seat = moverOf(walker.position);
  const monkey = walker.position.monkeys[seat]!;
  let { first } = from;
  for (const move of moves) {
    while (walker.play(seat, move)) {
      const larder = larderOf(walker.position.options);
      const food = larder.meals.find(({ name }) => larder.holds(monkey, name))?.name;
      if (!food) return undefined;
      walker.play(seat, { type: 'eat', food });
      first ??= { move: { type: 'eat', food }, goal };
    }
    first ??= { move, goal };
  }
  return { walker, first, worth: worthOf(monkey, prices) + monkey.stamina * STAMINA_WORTH };
}

/** One more errand: on foot, under the howler's cover, or after a swing. */
function extend(outing: Outing, prices: Prices): Outing[] {
  const { position } = outing.walker;
  const { card } = position;
  const monkey = position.monkeys[moverOf(position)]!;
  const larder = larderOf(position.options);
  const carrying = !fearsTheft(position, monkey);
  const deed = (square: number): Move | undefined => deedAt(larder, card[square]!, monkey, carrying);
  const goals = SQUARES.filter((square) => card[square] !== '.' && card[square] !== 'T' && deed(square));
  if (!goals.length || outing.walker.waiting?.chance) return [];
  const onFoot = routesOf(position, monkey);
  const covered =
    holds(monkey, 'howler') &&
    !monkey.covered &&
    routesOf(position, { ...monkey, covered: true, stamina: monkey.stamina + monkey.landingLoss });
  const longer: Outing[] = [];
  for (const goal of goals.sort((a, b) => onFoot.costs[a]! - onFoot.costs[b]! || a - b).slice(0, MOST_GOALS)) {
    const fetch = (routes: Routes, ...before: Move[]): void => {
      if (routes.costs[goal] === Infinity) return;
      const next = attempt(outing, [...before, ...routes.pathTo(goal).map(stepTo), deed(goal)!], goal, prices);
      if (next) longer.push(next);
    };
    fetch(onFoot);
    if (covered) fetch(covered, { type: 'howler' });
    if (!holds(monkey, 'spider')) continue;
    const trees = SQUARES.filter(
      (tree) => larder.isTree(card[tree]!) && !isPredator(card[tree]!) && tree !== monkey.square,
    );
    const square = bestOf(trees, (tree) => -distance(tree, goal));
    if (square !== undefined)
      fetch(routesOf(position, { ...monkey, square }), { type: 'spider', square: nameOf(square) });
  }
  return longer;
}

/** A beam search over errands. The outings come best first, and staying put is among them. */
export function findOutings(walker: Walker<Jungle>, { prices, depth, width }: Effort): Outing[] {
  const byWorth = (a: Outing, b: Outing): number => b.worth - a.worth;
  const all = [attempt({ walker, worth: 0 }, [], 0, prices)!];
  for (let latest = [...all], errands = 0; latest.length && errands < depth; errands++) {
    latest = latest.slice(0, width).flatMap((outing) => extend(outing, prices));
    all.push(...latest.sort(byWorth));
  }
  return all.sort(byWorth);
}
