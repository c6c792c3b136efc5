import type { Effect } from './effects.js';
import { enemyOf, forSide, SIDES } from './squads.js';
import type { View } from './types.js';

/** What a turn counted on the banana is worth. */
export const BANANA = 15;

/** A plain score: the count on the banana, and the attack and defence of each squad destroyed or awakened. */
export function scorer({ options }: View): (effect: Effect) => readonly number[] {
  const { squads } = options;
  const held = SIDES.map((side) => forSide(options.held, side));
  const won = [0, 0];
  const worth = (type: string): number => squads[type]!.attack + squads[type]!.defence;
  const types = new Map<number, string>();
  return (effect) => {
    if (effect.type === 'held') held[effect.side] = effect.held;
    if (effect.type === 'eliminated') won[enemyOf(effect.squad.side)]! += worth(effect.squad.type);
    if (effect.type === 'moved' || effect.type === 'retreated') types.set(effect.squad.id, effect.squad.type);
    if (effect.type === 'awakened')
      won[effect.squad.side]! += worth(effect.squad.type) - worth(types.get(effect.squad.id)!);
    return won.map((own, side) => own + BANANA * held[side]!);
  };
}
