import type { Options } from './options.js';

/** No square yet, no bid yet, or nobody. */
export const NONE = -1;

export interface Monkey {
  square: number;
  stamina: number;
  /** Full stamina on this card, which a trap lowers. */
  maxStamina: number;
  poo: number;
  /** Items and allies: see `hand.ts`. */
  hand: number;
  /** The howler keeps predators off for the rest of this card. */
  covered: boolean;
  /** What landing on this card cost, until the monkey steps or swings. */
  landingLoss: number;
  /** How many cards still to come a trap bears on. */
  trapCards: number;
  /** It has answered the last call. */
  ready: boolean;
  /** The poo that it brought to the first fight. */
  brought: number;
  bid: number;
  /** The sum of its latest dice, in the roll-off or the fight. */
  rolled: number;
  points: number;
}

export interface Beetle {
  readonly seat: number;
  readonly rival: number;
  /** The poo that he is ready to take. */
  readonly haul: number;
}

/** Only `monkeys` is changed in place. The other lists are replaced, so copies share them. */
export interface Position {
  readonly options: Options;
  readonly monkeys: readonly Monkey[];
  /** The roll-off so far: the seats by rank, with those still tied in one group. */
  ranks: readonly (readonly number[])[];
  /** The seats in roll order, once that is settled. */
  order: readonly number[];
  /** Dice rolled so far by the tied group, or in this round of the fight. */
  dice: number;
  /** As it lies now: see `card.ts`. */
  card: string;
  /** The numbers of the cards drawn, in order. */
  drawn: readonly number[];
  /** How many seats have finished on this card. */
  finished: number;
  beetle: Beetle | null;
  /** Ascending. */
  fighters: readonly number[];
  /** From 1, once the fight has begun. */
  round: number;
}

/** A card's text as it comes into play, with what the options switch off made bare. */
export function faceOf(text: string, { ruins, spiderMonkey }: Options): string {
  const card = text.replaceAll('/', '');
  return card.replaceAll('X', ruins ? 'X' : '.').replaceAll('M', spiderMonkey ? 'M' : 'T');
}

export function start(options: Options): Position {
  const { players, stamina, startingPoo } = options;
  const seats = Array.from({ length: players }, (_, seat) => seat);
  return {
    options,
    monkeys: seats.map((seat) => ({
      square: NONE,
      stamina,
      maxStamina: stamina,
      poo: typeof startingPoo === 'number' ? startingPoo : startingPoo[seat]!,
      hand: 0,
      covered: false,
      landingLoss: 0,
      trapCards: 0,
      ready: false,
      brought: 0,
      bid: NONE,
      rolled: 0,
      points: 0,
    })),
    ranks: [seats],
    order: [],
    dice: 0,
    card: faceOf(options.starter, options),
    drawn: [],
    finished: 0,
    beetle: null,
    fighters: [],
    round: 0,
  };
}

export const copy = (position: Position): Position => ({
  ...position,
  monkeys: position.monkeys.map((monkey) => ({ ...monkey })),
});

export const seatsOf = ({ monkeys }: Position): number[] => monkeys.map((_, seat) => seat);

/** Who drew the card on the table. */
export const drawerOf = ({ order, drawn }: Position): number => order[(drawn.length - 1) % order.length] ?? NONE;

/** Who is placing, laying or moving. On the starter it is the first in roll order who goes first. */
export const moverOf = ({ order, drawn, finished }: Position): number =>
  finished < order.length ? order[(Math.max(drawn.length - 1, 0) + finished) % order.length]! : NONE;
