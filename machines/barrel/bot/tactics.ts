/** What every bot sees: an invasion, and the way from there to a claim. */
import type { Choice } from '../../core/bots.js';
import type { Move } from '../notation.js';
import type { Barrel, Position } from '../position.js';
import { mayBuy, mayClaim, maySmash } from '../rules/checks.js';
import { AT_PLAYER, atBarrel, BUY, CLAIM } from '../rules/legal-moves.js';
import { REASONS } from '../words.js';

export type Advice = Choice<Move> | undefined;

export function fullest(barrels: readonly Barrel[], test: (barrel: Barrel) => boolean): Barrel | undefined {
  let best: Barrel | undefined;
  for (const barrel of barrels) if ((!best || barrel.monkeys > best.monkeys) && test(barrel)) best = barrel;
  return best;
}

/** The next step of an invasion that can be made in this post. */
export function invasion(position: Position, seat: number): Advice {
  const { barrels, players, options } = position;
  const least = options.capacity - players[seat]!.monkeys;
  const rentFree = options.rent && fullest(barrels, ({ monkeys, owner }) => monkeys >= least && owner === seat);
  const nearest = rentFree || fullest(barrels, ({ monkeys }) => monkeys >= least);
  const reason = REASONS.invade;
  if (!nearest) return least > 0 || mayBuy(position, seat) ? undefined : { move: BUY, reason };
  if (nearest.monkeys === options.capacity) return { move: atBarrel(nearest.id).invade, reason };
  // A rival's barrel is the better prize, since one's own can be culled for nothing, unless it costs a second invasion.
  const leastAfter = least + options.capacity - nearest.monkeys;
  const second = fullest(barrels, (barrel) => barrel !== nearest && barrel.monkeys >= leastAfter);
  const rivals = fullest(barrels, ({ monkeys, owner }) => monkeys >= least && owner !== seat);
  return { move: atBarrel((second || rentFree ? nearest : (rivals ?? nearest)).id).add, reason };
}

/** The next step of a win, if smashing, culling and firing can clear the table with a gunpowder monkey to spare. */
export function victory(position: Position, seat: number): Advice {
  const { barrels, players, options } = position;
  const { gunpowder, ergs } = players[seat]!;
  if (!gunpowder) return undefined;
  const rivals = barrels
    .filter(({ owner, monkeys }) => monkeys && owner !== seat)
    .sort((a, b) => b.monkeys - a.monkeys);
  const unsmashed = rivals.filter((_, index) => (index + 1) * options.smashCost > ergs);
  let shots = -gunpowder;
  for (const { monkeys } of unsmashed) shots += monkeys;
  for (const player of players) shots += player.gunpowder;
  if (shots >= gunpowder) return undefined;
  const reason = REASONS.win;
  if (!mayClaim(position)) return { move: CLAIM, reason };
  if (rivals[0]) return { move: atBarrel(rivals[0].id)[maySmash(position, seat) ? 'fire' : 'smash'], reason };
  const own = barrels.find(({ monkeys }) => monkeys);
  if (own) return { move: atBarrel(own.id).cull, reason };
  return {
    move: AT_PLAYER[players.findIndex((player, other) => player.gunpowder && other !== seat)]!.gunpowder,
    reason,
  };
}
