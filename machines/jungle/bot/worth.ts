/** What things are worth to a bot, in poo. The weights were found by trial games. */
import { ALLIES, ITEMS, type Thing } from '../hand.js';
import { larderOf, type FoodRow } from '../larder.js';
import type { Options } from '../options.js';
import type { Monkey, Position } from '../position.js';

/** The worth of each thing in hand, in the order of its bit. */
export type Prices = readonly number[];

const thingsOf = (options: Options): Thing[] => [...ITEMS, ...ALLIES, ...larderOf(options).items.slice(ITEMS.length)];
const TRAP_PER_CARD = 0.08;

const censuses = new WeakMap<object, Record<string, number>>();

function census(cards: readonly string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const card of cards) for (const letter of card) counts[letter] = (counts[letter] ?? 0) + 1;
  return counts;
}

/** How many of a letter the cards still to come should hold. One who counts cards leaves out those drawn. */
function forecast({ options, drawn }: Position, counting: boolean): (letter: string) => number {
  const { deck, cards } = options;
  if (!censuses.has(deck)) censuses.set(deck, census(deck));
  const all = censuses.get(deck)!;
  const seen = counting ? census(drawn.map((card) => deck[card - 1]!)) : {};
  const share = (cards - drawn.length) / (deck.length - (counting ? drawn.length : 0) || 1);
  return (letter) => ((all[letter] ?? 0) - (seen[letter] ?? 0)) * share;
}

/** Rises from 0 towards 1, and is a half at `half`. */
const likely = (count: number, half: number): number => count / (count + half);

function mealWorth({ poo, stamina }: FoodRow, reserve: number): number {
  return poo + stamina * reserve;
}

/** Laying takes most of the drawer's stamina, as in the second edition. */
export const layingTires = ({ layingCost, stamina }: Options): boolean => layingCost * 2 > stamina;

export function priceThings(position: Position, counting: boolean): Prices {
  const { foods, cards, beetleStart } = position.options;
  const coming = forecast(position, counting);
  const left = cards - position.drawn.length;
  const later = likely(left, 2);
  // Food in hand is stamina in reserve.
  const reserve = later * 0.08;
  // A tired drawer gets nowhere without food in hand, which makes food dearer, and the capuchin who steals it.
  const fuel = counting && layingTires(position.options) ? later * foods.banana.poo : 0;
  const { meals } = larderOf(position.options);
  const needing = (tool: string): FoodRow[] => meals.filter(({ needs }) => needs === tool);
  const worths: Record<string, number> = {
    rock:
      (needing('rock').reduce((sum, { poo, letter }) => sum + poo * coming(letter), 0) * 0.7) / (1 + coming('R') / 4),
    twig: Math.max(...needing('twig').map(({ poo, letter }) => poo * likely(coming(letter), 1) * 0.7)),
    dungarees: left * 0.08,
    howler: later * 0.4,
    squirrel: foods.nut.poo * likely(coming('N'), 1) * 0.8,
    capuchin: 0.1 + later * 2.5 + fuel * 2.5,
    beetle: beetleStart + 0.3,
    spider: later * 0.7,
  };
  for (const meal of meals) {
    worths[meal.whole] = meal.poo * likely(coming('R'), 1.5);
    worths[meal.name] = mealWorth(meal, reserve) + fuel;
  }
  return thingsOf(position.options).map((thing) => worths[thing]!);
}

/** A beginner sees the food, and picks up the rest if it is no trouble. */
export const beginnersPrices = (options: Options): Prices =>
  thingsOf(options).map((thing) => options.foods[thing]?.poo ?? 0.3);

export function worthOf({ poo, hand, trapCards }: Monkey, prices: Prices): number {
  let worth = poo - trapCards * TRAP_PER_CARD;
  for (let bit = 0; hand >> bit; bit++) if ((hand >> bit) & 1) worth += prices[bit]!;
  return worth;
}

/** A seat's worth less its rivals', of whom the richer count for more. */
export function leadOf({ monkeys }: Position, seat: number, prices: Prices): number {
  const rivals = monkeys.filter((_, other) => other !== seat).map((monkey) => worthOf(monkey, prices));
  const mean = rivals.reduce((sum, worth) => sum + worth) / rivals.length;
  return worthOf(monkeys[seat]!, prices) - (mean + Math.max(...rivals)) / 2;
}
