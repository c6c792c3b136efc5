/** Barrels at random, and then rivals armed just so far that only the best plan wins. */
import type { Random } from '../../core/random.js';
import { Walker } from '../../core/walker.js';
import type { Setter } from '../../puzzle/setter.js';
import { barrel } from '../game.js';
import type { Options } from '../options.js';
import { writeSetup, type Setup, type Standing } from '../setup.js';
import type { BarrelTypes } from '../types.js';
import { bestPlan } from './forced-win.js';

/** As many as a phone shows in one row. */
const BARRELS = 4;
/** A rival with more would make a long post of firing, and no better puzzle. */
const MOST_OPPOSED = 6;
/** How many rivals the gunpowder is shared among. */
const MOST_ARMED = 3;

export function invent(options: Options, random: Random): ReturnType<Setter<BarrelTypes>['invent']> {
  const { capacity, players: seats, smashCost, lastWeek } = options;
  const monkeys = Math.max(1, options.monkeysPerWeek);
  // None is full, and the reader is unarmed, so it takes an add, an invasion and a claim at the least.
  const inReach = (): number => capacity - 1 - random.below(Math.min(capacity, monkeys));
  const barrels = Array.from({ length: BARRELS }, () => ({
    owner: random.below(3) ? 1 + random.below(seats - 1) : 0,
    monkeys: random.below(2) ? inReach() : random.below(capacity),
  }));
  const ergs = smashCost + random.below(smashCost + 2);
  const reader: Standing = { seat: 0, ergs, monkeys, status: 'posting' };
  const unarmed: Setup = { week: 1 + random.below(Math.min(lastWeek || 12, 12)), barrels, players: [reader] };

  const { position } = Walker.start(barrel, { ...options, setup: writeSetup(unarmed) });
  const opposed = bestPlan(position, 0).spare - 1;
  const choices = barrels.filter((own) => own.monkeys + monkeys >= capacity).length;
  // Where small barrels and many monkeys leave much to spare, few tries would pass, so a long post is let through now and then.
  if (opposed < 0 || choices < 2 || (opposed > MOST_OPPOSED && random.below(20))) return undefined;

  const arms = Array<number>(seats - 1).fill(0);
  for (let left = opposed; left; left--) arms[random.below(Math.min(MOST_ARMED, arms.length))]!++;
  const rivals = arms.map((gunpowder, index): Standing => ({ seat: index + 1, gunpowder, status: 'posted' }));
  return { options: { setup: writeSetup({ ...unarmed, players: [reader, ...rivals] }) }, goal: 'win' };
}
