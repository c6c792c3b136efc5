/** The table of foods, the built-in rows and a designer's, and what follows from it for cards and hands. */
import { GameError } from '../core/errors.js';
import { BIT, ITEMS, type Food, type Item } from './hand.js';

export interface FoodRow {
  readonly letter: string;
  readonly on: 'ground' | 'tree';
  readonly stamina: number;
  readonly poo: number;
  readonly needs: 'none' | 'rock' | 'twig';
}

export interface Meal extends FoodRow {
  readonly name: Food;
  /** What is carried of it until a rock has cracked it. For any other food, its name. */
  readonly whole: Item;
}

interface Holder {
  readonly hand: number;
}

/** Part of the record format, since the deck is written in these letters. */
export const BUILT_IN = {
  banana: { letter: 'B', on: 'tree', needs: 'none' },
  nut: { letter: 'N', on: 'ground', needs: 'rock' },
  bug: { letter: 'L', on: 'ground', needs: 'twig' },
} as const;

/** The letters that are no food's. */
const GROUND = '.JRWDX';
const TREES = 'TSHQCM';

export class Larder {
  readonly meals: readonly Meal[];
  /** All that a monkey can carry, but for allies. */
  readonly items: readonly Item[];
  /** By a card's letter. */
  readonly mealAt: Readonly<Record<string, Meal>>;
  readonly itemAt: Readonly<Record<string, Item>>;
  /** Every letter that a card may have. */
  readonly letters: string;
  /** A hand has one bit for each thing. */
  readonly bits: Readonly<Record<string, number>>;
  private readonly trees: string;
  /** By item, the bits of all that share its place in a hand. */
  private readonly places: Record<string, number>;

  constructor(foods: Readonly<Record<string, FoodRow>>) {
    // A view from an older release has only what each food gives.
    this.meals = Object.entries(foods).map(([name, given]) => {
      const row: FoodRow = { ...BUILT_IN[name as keyof typeof BUILT_IN], ...given };
      return { ...row, name, whole: row.needs === 'rock' ? `whole-${name}` : name };
    });
    const lettersOn = (on: string): string => this.meals.map((meal) => (meal.on === on ? meal.letter : '')).join('');
    this.items = [...new Set([...ITEMS, ...this.meals.flatMap(({ name, whole }) => [name, whole])])];
    const own = this.items.slice(ITEMS.length).map((item, index) => [item, 1 << (Object.keys(BIT).length + index)]);
    this.bits = Object.assign(Object.create(null), BIT, Object.fromEntries(own));
    this.mealAt = Object.fromEntries(this.meals.map((meal) => [meal.letter, meal]));
    this.itemAt = {
      ...Object.fromEntries(this.meals.map(({ letter, whole }) => [letter, whole])),
      R: 'rock',
      W: 'twig',
    };
    this.trees = TREES + lettersOn('tree');
    this.letters = GROUND + lettersOn('ground') + this.trees;
    this.places = { ...this.bits };
    for (const { name, whole } of this.meals)
      this.places[name] = this.places[whole] = this.bits[name]! | this.bits[whole]!;
  }

  isTree(letter: string): boolean {
    return this.trees.includes(letter);
  }

  holds({ hand }: Holder, item: Item): boolean {
    return (hand & this.bits[item]!) !== 0;
  }

  /** Ruling: one of each, and a food shares its place with the same food uncracked. */
  hasRoom({ hand }: Holder, item: Item): boolean {
    return !(hand & this.places[item]!);
  }

  handOf(things: readonly string[]): number {
    return things.reduce((hand, thing) => hand | this.bits[thing]!, 0);
  }

  /** The card with whatever was on that square gone. */
  cleared(card: string, square: number): string {
    return card.slice(0, square) + (this.isTree(card[square]!) ? 'T' : '.') + card.slice(square + 1);
  }
}

type Foods = ConstructorParameters<typeof Larder>[0];

const stocked = new WeakMap<object, Larder>();
let latest: { foods: Foods; larder: Larder } | undefined;

export function larderOf({ foods }: { readonly foods: Foods }): Larder {
  if (latest?.foods === foods) return latest.larder;
  if (!stocked.has(foods)) stocked.set(foods, new Larder(foods));
  latest = { foods, larder: stocked.get(foods)! };
  return latest.larder;
}

/** Throws a `GameError` where two things have one letter. */
export function checkLetters(foods: Foods): void {
  let taken = GROUND + TREES;
  for (const [name, { letter }] of Object.entries(foods)) {
    const free = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].filter((own) => !taken.includes(own));
    if (taken.includes(letter))
      throw new GameError(`Option "foods.${name}.letter": "${letter}" is taken. Use one of ${free.join(' ')}.`);
    taken += letter;
  }
}
