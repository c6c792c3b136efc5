/** What a monkey carries. A hand is one bit for each thing, so that a position is cheap to copy. */

/** The built-in things. `larder.ts` adds a designer's foods. */
export const FOODS = ['banana', 'nut', 'bug'] as const;
export const ITEMS = ['banana', 'nut', 'whole-nut', 'bug', 'rock', 'twig', 'dungarees'] as const;
export const ALLIES = ['howler', 'squirrel', 'capuchin', 'beetle', 'spider'] as const;

export type Food = (typeof FOODS)[number] | (string & {});
export type Item = (typeof ITEMS)[number] | (string & {});
export type Ally = (typeof ALLIES)[number];
export type Thing = Item | Ally;
export type BuiltIn = (typeof ITEMS)[number] | Ally;

export const BIT = Object.fromEntries([...ITEMS, ...ALLIES].map((thing, index) => [thing, 1 << index])) as Readonly<
  Record<BuiltIn, number>
>;

/** The allies that the letters of a card offer. */
export const ALLY_AT: Readonly<Record<string, Ally>> = {
  H: 'howler',
  Q: 'squirrel',
  C: 'capuchin',
  D: 'beetle',
  M: 'spider',
};

export const holds = ({ hand }: { readonly hand: number }, thing: BuiltIn): boolean => (hand & BIT[thing]) !== 0;
