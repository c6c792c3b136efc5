import { nameOf, rowsOf } from './card.js';
import { ALLIES, holds, type Ally, type Item } from './hand.js';
import { larderOf } from './larder.js';
import { drawerOf, moverOf, NONE, type Beetle, type Position } from './position.js';

export interface MonkeyView {
  /** As `c4`; `null` until it is placed. */
  readonly square: string | null;
  readonly stamina: number;
  /** Full stamina on this card, which a trap lowers. */
  readonly maxStamina: number;
  /** `null` for a rival, until the game is over. */
  readonly poo: number | null;
  /** The poo divided by 10 and rounded up. */
  readonly pile: number;
  readonly items: readonly Item[];
  readonly allies: readonly Ally[];
  readonly points: number;
  /** The howler keeps predators off for the rest of this card. */
  readonly covered: boolean;
  /** How many cards still to come a trap bears on. */
  readonly trapCards: number;
  /** It has answered the last call. */
  readonly ready: boolean;
  readonly hasBid: boolean;
  /** In this round. A rival's is `null` until the bids are shown. */
  readonly bid: number | null;
  /** In this round, once it is rolled. */
  readonly die: number | null;
}

export interface JungleView {
  /** The six rows as they lie now. */
  readonly card: readonly string[];
  /** The numbers of the cards drawn so far, in order. */
  readonly drawn: readonly number[];
  /** The seats in roll order; empty during the roll-off. */
  readonly order: readonly number[];
  readonly drawer: number | null;
  /** Who is placing, laying or moving. */
  readonly mover: number | null;
  readonly monkeys: readonly MonkeyView[];
  readonly beetle: Beetle | null;
  /** The round counts from 1, and starts again when a tie is fought out. */
  readonly fight: { readonly round: number; readonly fighters: readonly number[] } | null;
}

const orNull = (value: number): number | null => (value === NONE ? null : value);

export function view(position: Position, viewer: number | undefined, at: { phase: string; over: boolean }): JungleView {
  const { options, beetle, fighters, round } = position;
  const larder = larderOf(options);
  const shown = at.phase === 'fight.rolling';
  return {
    card: rowsOf(position.card),
    drawn: [...position.drawn],
    order: [...position.order],
    drawer: position.drawn.length ? drawerOf(position) : null,
    mover: orNull(moverOf(position)),
    monkeys: position.monkeys.map((monkey, seat) => ({
      square: monkey.square === NONE ? null : nameOf(monkey.square),
      stamina: monkey.stamina,
      maxStamina: monkey.maxStamina,
      poo: seat === viewer || at.over ? monkey.poo : null,
      pile: Math.ceil(monkey.poo / options.pileSize),
      items: larder.items.filter((item) => larder.holds(monkey, item)),
      allies: ALLIES.filter((ally) => holds(monkey, ally)),
      points: monkey.points,
      covered: monkey.covered,
      trapCards: monkey.trapCards,
      ready: monkey.ready,
      hasBid: monkey.bid !== NONE,
      bid: seat === viewer || shown ? orNull(monkey.bid) : null,
      die: shown && fighters.slice(0, position.dice).includes(seat) ? monkey.rolled : null,
    })),
    beetle: beetle && { ...beetle },
    fight: round ? { round, fighters: [...fighters] } : null,
  };
}
