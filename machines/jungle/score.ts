import type { Effect } from './effects.js';
import type { View } from './types.js';

/** What a round of the fight is worth, in poo. */
export const POINT = 10;

/** A plain score: poo in hand, and the rounds won. A robbery counts as its whole haul, which is all that everyone knows. */
export function scorer({ monkeys, options }: View): (effect: Effect) => readonly number[] {
  const poo = monkeys.map((_, seat) => [options.startingPoo].flat().at(seat) ?? Number(options.startingPoo));
  const points = monkeys.map(() => 0);
  let bids: readonly (number | null)[] = [];
  const lose = (seat: number, amount: number): number => (poo[seat] = Math.max(0, poo[seat]! - amount));
  return (effect) => {
    if (effect.type === 'ate') poo[effect.seat]! += effect.poo;
    if (effect.type === 'robbed') lose(effect.rival, effect.haul);
    if (effect.type === 'shown') bids = effect.bids;
    if (effect.type === 'scored') {
      bids.forEach((bid, seat) => lose(seat, bid ?? 0));
      for (const seat of effect.seats) points[seat]!++;
    }
    // What is left over wins nothing.
    if (effect.type === 'crowned') poo.fill(0);
    return poo.map((own, seat) => own + POINT * points[seat]!);
  };
}
