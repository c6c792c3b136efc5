/**
 * Whether a player can win in one post. Trying every announcement would take too long, and there is no need. Each
 * barrel must be filled and invaded, smashed, culled or shelled. A full one arms alike whatever it held, so the fullest
 * are the ones to fill, and of the rivals' others the fullest are the ones to smash. That leaves two numbers to choose:
 * how many of one's own barrels to fill, and how many of the rivals'. Where there is rent, a new barrel may pay too.
 */
import type { Move } from '../notation.js';
import { type Barrel, type Position, rentOf } from '../position.js';

export interface Plan {
  /** The gunpowder monkeys that are left once nothing stands in the way. It takes one to win. */
  readonly spare: number;
  readonly filled: readonly Barrel[];
  /** Further invasions of a barrel that is filled from empty. */
  readonly refills: number;
  /** Whether that barrel is bought for the purpose. */
  readonly buys: boolean;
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
  // Rent is lost, and must then be shot as well.
  const rented = capacity - 2 * rentOf(options);
  const purchases = ergs >= barrelCost && (options.rent || !barrels.length) ? [false, true] : [false];
  let best: Plan | undefined;
  for (let mine = 0; mine <= own.length; mine++) {
    for (let taken = 0; taken <= theirs.length; taken++) {
      const filled = [...theirs.slice(0, taken), ...own.slice(0, mine)];
      const loose = monkeys - capacity * filled.length + monkeysIn(filled);
      if (loose < 0) break;
      for (const buys of purchases) {
        const smashes = smashCost ? Math.floor((ergs - (buys ? barrelCost : 0)) / smashCost) : Infinity;
        const refilled = buys || mine ? capacity : taken && rented;
        const refills = refilled > 0 ? Math.floor(loose / capacity) : 0;
        const smashed = theirs.slice(taken, taken + smashes).filter((barrel) => barrel.monkeys);
        const shelled = monkeysIn(theirs.slice(taken + smashes));
        const spare = gunpowder + capacity * mine + rented * taken + refilled * refills - shelled - opposed;
        if (!best || spare > best.spare) best = { spare, filled, refills, buys, smashed };
      }
    }
  }
  return best!;
}

/** The announcements that win, for a player who is posting; or nothing if there are none. */
export function forcedWin(position: Position, seat: number): Move[] | undefined {
  const { options, players, barrels, made } = position;
  const { spare, filled, refills, buys, smashed } = bestPlan(position, seat);
  if (spare < 1) return undefined;
  const invasion = (barrel: number, holds: number): Move[] => [
    ...times(options.capacity - holds, { type: 'add', barrel }),
    { type: 'invade', barrel },
  ];
  const refilled = buys ? made + 1 : filled.at(options.rent ? -1 : 0)?.id;
  const rentTo = (player: number): number =>
    rentOf(options) *
    (filled.filter(({ owner }) => owner === player).length +
      (filled.some(({ id, owner }) => id === refilled && owner === player) ? refills : 0));
  const rest = barrels.filter((barrel) => !filled.includes(barrel) && !smashed.includes(barrel));
  return [
    ...filled.flatMap(({ id, monkeys }) => invasion(id, monkeys)),
    ...times(buys ? 1 : 0, { type: 'buy' }),
    ...Array.from({ length: refills }, () => invasion(refilled!, 0)).flat(),
    ...smashed.map(({ id }): Move => ({ type: 'smash', barrel: id })),
    ...rest.flatMap(({ id, owner, monkeys }) =>
      times(monkeys, owner === seat ? { type: 'cull', barrel: id } : { type: 'fire', barrel: id }),
    ),
    ...players.flatMap(({ gunpowder }, player) =>
      times(player === seat ? 0 : gunpowder + rentTo(player), { type: 'fire', player, goods: 'gunpowder' }),
    ),
    { type: 'claim' },
  ];
}
