/** What a monkey carries. A hand is one bit for each thing, so that a position is cheap to copy. */
export const FOODS = ['banana', 'nut', 'bug'] as const;
export const ITEMS = ['banana', 'nut', 'whole-nut', 'bug', 'rock', 'twig', 'dungarees'] as const;
export const ALLIES = ['howler', 'squirrel', 'capuchin', 'beetle', 'spider'] as const;

export type Food = (typeof FOODS)[number];
export type Item = (typeof ITEMS)[number];
export type Ally = (typeof ALLIES)[number];
export type Thing = Item | Ally;

export const BIT = Object.fromEntries([...ITEMS, ...ALLIES].map((thing, index) => [thing, 1 << index])) as Readonly<
  Record<Thing, number>
>;

/** What the letters of a card offer. */
export const FOOD_AT: Readonly<Record<string, Food>> = { B: 'banana', N: 'nut', L: 'bug' };
export const ITEM_AT: Readonly<Record<string, Item>> = { ...FOOD_AT, N: 'whole-nut', R: 'rock', W: 'twig' };
export const ALLY_AT: Readonly<Record<string, Ally>> = {
  H: 'howler',
  Q: 'squirrel',
  C: 'capuchin',
  D: 'beetle',
  M: 'spider',
};

interface Holder {
  readonly hand: number;
}

const NUTS = BIT.nut | BIT['whole-nut'];

export const holds = ({ hand }: Holder, thing: Thing): boolean => (hand & BIT[thing]) !== 0;

/** Ruling: one of each, and the two kinds of nut share a place. */
export const hasRoom = ({ hand }: Holder, thing: Thing): boolean => !(hand & (BIT[thing] & NUTS ? NUTS : BIT[thing]));
