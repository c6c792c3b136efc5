/** A skirmish in which an attack is on offer at once, and a much better one after some moves. */
import type { Random } from '../../core/random.js';
import { Walker } from '../../core/walker.js';
import type { Setter } from '../../puzzle/setter.js';
import { battle } from '../game.js';
import { DEFAULT_MAP, mapOf } from '../map.js';
import type { Options } from '../options.js';
import { SQUAD_TYPES, typesIn, type SquadType } from '../squads.js';
import { groundsOf } from '../terrain.js';
import type { Battle } from '../types.js';
import { bestAttack } from './best-attack.js';

const ARMIES: readonly (readonly [side: string, squads: number, types: readonly SquadType[]])[] = [
  ['East', 3, ['militia', 'knight', 'storm', 'mage', 'general']],
  ['West', 3, ['militia', 'knight', 'storm', 'storm', 'mage', 'general']],
];

/** How much likelier the best attack must be than any that needs no move. */
const LEAST_GAIN = 0.15;
/** A clearing that a phone shows whole. */
const CLEARING = '#.....#/......#/...B.../......#/#.....#';

const withHills = (random: Random): string => CLEARING.replace(/\./g, () => (random.below(6) ? '.' : '^'));

export function invent(given: Options, random: Random): ReturnType<Setter<Battle>['invent']> {
  const map = given.map === DEFAULT_MAP ? withHills(random) : given.map;
  const { hexes, distances } = mapOf({ map });
  const away = distances[random.below(hexes.length)]!;
  const grounds = groundsOf({ ...given, map });
  const free = hexes.filter((_, hex) => away[hex]! <= 3 && !grounds[hex]!.impassable);
  const own = typesIn(given.squads).slice(SQUAD_TYPES.length);
  const setup = ARMIES.flatMap(([side, squads, types]) =>
    Array.from({ length: Math.min(squads, free.length >> 1) }, () => {
      const [hex] = free.splice(random.below(free.length), 1);
      return `${side} ${random.pick([...types, ...own])} ${hex!.name}`;
    }),
  );
  if (!setup.at(-1)?.startsWith('West')) return undefined;

  const options = { map, setup, opener: 'West', held: 0 } as const;
  const walker = Walker.start(battle, { ...given, ...options });
  const [atOnce, best] = [bestAttack(walker, false), bestAttack(walker)];
  if (!atOnce || !best || best.chance < atOnce.chance + LEAST_GAIN) return undefined;
  // One move and an attack is seldom much of a puzzle, but on some maps it is all there is.
  const marches = best.moves.filter(({ type }) => type === 'move').length;
  return marches > 1 || !random.below(20) ? { options, goal: 'best' } : undefined;
}
