import type { Note } from '../core/chart.js';
import type { Rotation } from './card.js';
import type { Ally, Food, Item } from './hand.js';

export type Predator = 'boa' | 'jaguar';

/** What a move did. `seat` is whose monkey it happened to, or who played the card. Squares are written as `c4`. */
export type Effect = Readonly<
  | { type: 'rolled'; seat: number; die: number; for: 'order' | 'beetle' | 'chest' | 'fight' }
  /** These seats roll off again. */
  | { type: 'tied'; seats: readonly number[] }
  | { type: 'ordered'; order: readonly number[] }
  | { type: 'placed'; seat: number; square: string }
  /** `card` is its number in the deck, and `count` says how many have now been drawn. */
  | { type: 'drawn'; seat: number; card: number; count: number }
  | { type: 'laid'; seat: number; degrees: Rotation }
  | { type: 'moved'; seat: number; from: string; to: string; cost: number }
  /** `saved` is the least that walking could have cost: bare ground all the way, then the tree. */
  | { type: 'swung'; seat: number; from: string; to: string; saved: number }
  | { type: 'bitten'; seat: number; predator: Predator; square: string; lost: number; landing: boolean }
  /** The howler kept a predator off. */
  | { type: 'spared'; seat: number; predator: Predator; square: string; saved: number }
  | { type: 'took'; seat: number; item: Item; square: string }
  /** `food` is left out for a nut. */
  | { type: 'cracked'; seat: number; food?: Food }
  /** `stamina` and `poo` are what the meal added. */
  | { type: 'ate'; seat: number; food: Food; from: 'card' | 'hand' | 'squirrel'; stamina: number; poo: number }
  | { type: 'groomed'; seat: number; ally: Ally; square: string }
  /** An ally's card was discarded. What the ally did follows. */
  | { type: 'played'; seat: number; ally: Ally }
  | { type: 'covered'; seat: number; refund: number }
  /** The squirrel cleared the nuts from these squares. */
  | { type: 'gathered'; seat: number; squares: readonly string[]; kept: number; eaten: number }
  | { type: 'stole'; seat: number; rival: number; item: Item }
  /** The beetle is now ready to take `haul`. */
  | { type: 'loaded'; seat: number; rival: number; haul: number }
  | { type: 'fled'; seat: number; rival: number }
  /** Only the rival knows `taken`, which is less than `haul` if that was all it had. */
  | { type: 'robbed'; seat: number; rival: number; haul: number; taken: number | null }
  | { type: 'opened'; seat: number; square: string }
  | { type: 'trapped'; seat: number }
  /** The chest held dungarees: `kept`, unless the monkey had a pair. */
  | { type: 'found'; seat: number; kept: boolean }
  | { type: 'last-call' }
  /** A fight begins: `again` after a tie for first place. */
  | { type: 'fight'; seats: readonly number[]; again: boolean }
  /** By seat, with `null` for a seat that is out of the fight. */
  | { type: 'shown'; bids: readonly (number | null)[] }
  | { type: 'scored'; round: number; seats: readonly number[]; totals: readonly (number | null)[] }
  | { type: 'crowned'; seat: number }
>;

export type Noting = Note<Effect> | undefined;

export const censor = (effect: Effect, seat: number | undefined): Effect =>
  effect.type === 'robbed' && seat !== effect.rival ? { ...effect, taken: null } : effect;
