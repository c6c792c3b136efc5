import type { Effect } from './effects.js';
import { readSetup } from './setup.js';
import type { View } from './types.js';

/** What a gunpowder monkey is worth, in monkeys in one's own barrels. */
export const GUNPOWDER = 3;

/** A plain score: the two things that count when time is up. */
export function scorer({ players, options }: View): (effect: Effect) => readonly number[] {
  const setup = readSetup(options.setup);
  const armed = players.map((_, seat) => setup.players.find((own) => own.seat === seat)?.gunpowder ?? 0);
  const barrels = new Map(setup.barrels.map(({ owner, monkeys }, index) => [index + 1, { owner, holds: monkeys }]));
  return (effect) => {
    if ('owner' in effect)
      barrels.set(effect.barrel, { owner: effect.owner, holds: 'holds' in effect ? effect.holds : 0 });
    if (effect.type === 'gave-barrel')
      barrels.set(effect.barrel, { owner: effect.player, holds: barrels.get(effect.barrel)?.holds ?? 0 });
    if (effect.type === 'invaded') armed[effect.seat]! += effect.monkeys;
    if (effect.type === 'income') armed[effect.seat]! -= effect.spoiled ?? 0;
    if (effect.type === 'shelled' || effect.type === 'shot') armed[effect.seat]!--;
    if ('goods' in effect && effect.goods === 'gunpowder') {
      if (effect.type === 'shot') armed[effect.player]!--;
      else armed[effect.seat]! += effect.type === 'gave' ? -effect.amount : effect.amount;
      if (effect.type === 'gave') armed[effect.player]! += effect.amount;
    }
    const scores = armed.map((count) => GUNPOWDER * count);
    for (const { owner, holds } of barrels.values()) scores[owner]! += holds;
    return scores;
  };
}
