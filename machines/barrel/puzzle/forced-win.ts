/**
 * Whether a player can win in one post. Trying every announcement would take too long, and there is no need. Each
 * barrel must be filled and invaded, smashed, culled or shelled. A full one arms alike whatever it held, so the fullest
 * are the ones to fill, and of the rivals' others the fullest are the ones to smash. That leaves two numbers to choose:
 * how many of one's own barrels to fill, and how many of the rivals'.
 */
import type { Move } from '../notation.js';
import type { Barrel, Position } from '../position.js';

export interface Plan {
  /** The gunpowder monkeys that are left once nothing stands in the way. It takes one to win. */
  readonly spare: number;
  readonly filled: readonly Barrel[];
  /** Further invasions of a barrel that is filled from empty. */
  readonly refills: number;
  readonly smashed: readonly Barrel[];
}

const monkeysIn = (barrels: readonly Barrel[]): number => barrels.reduce((sum, { monkeys }) => sum + monkeys, 0);

const times = (count: number, move: Move): Move[] => Array<Move>(count).fill(move);

/** The plan that leaves the most gunpowder. */
export function bestPlan({ options, players, barrels }: Position, seat: number): Plan {
  const { capacity, smashCost, barrelCost } = options;
  const { monkeys, ergs, gunpowder } = players[seat]!;
  const opposed = players.reduce((sum, player) => sum + player.gunpowder, -gunpowder);
  const fullest = barrels.toSorted((one, other) => other.monkeys - one.monkeys);
  const own = fullest.filter(({ owner }) => owner === seat);
  const theirs = fullest.filter(({ owner }) => owner !== seat);
  const smashes = smashCost ? Math.floor(ergs / smashCost) : Infinity;
  let best: Plan | undefined;
  for (let mine = 0; mine <= own.length; mine++) {
    for (let taken = 0; taken <= theirs.length; taken++) {
      const filled = [...theirs.slice(0, taken), ...own.slice(0, mine)];
      const loose = monkeys - capacity * filled.length + monkeysIn(filled);
      if (loose < 0) break;
      const refills = filled.length || (!barrels.length && ergs >= barrelCost) ? Math.floor(loose / capacity) : 0;
      const smashed = theirs.slice(taken, taken + smashes).filter((barrel) => barrel.monkeys);
      const shelled = monkeysIn(theirs.slice(taken + smashes));
      const spare = gunpowder + capacity * (filled.length + refills) - shelled - opposed;
      if (!best || spare > best.spare) best = { spare, filled, refills, smashed };
    }
  }
  return best!;
}

/** The announcements that win, for a player who is posting; or nothing if there are none. */
export function forcedWin(position: Position, seat: number): Move[] | undefined {
  const { options, players, barrels, made } = position;
  const { spare, filled, refills, smashed } = bestPlan(position, seat);
  if (spare < 1) return undefined;
  const invasion = (barrel: number, holds: number): Move[] => [
    ...times(options.capacity - holds, { type: 'add', barrel }),
    { type: 'invade', barrel },
  ];
  const rest = barrels.filter((barrel) => !filled.includes(barrel) && !smashed.includes(barrel));
  return [
    ...filled.flatMap(({ id, monkeys }) => invasion(id, monkeys)),
    ...times(refills && !filled.length ? 1 : 0, { type: 'buy' }),
    ...Array.from({ length: refills }, () => invasion(filled[0]?.id ?? made + 1, 0)).flat(),
    ...smashed.map(({ id }): Move => ({ type: 'smash', barrel: id })),
    ...rest.flatMap(({ id, owner, monkeys }) =>
      times(monkeys, owner === seat ? { type: 'cull', barrel: id } : { type: 'fire', barrel: id }),
    ),
    ...players.flatMap(({ gunpowder }, player) =>
      times(player === seat ? 0 : gunpowder, { type: 'fire', player, goods: 'gunpowder' }),
    ),
    { type: 'claim' },
  ];
}
