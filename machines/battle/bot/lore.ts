/** What a bot knows of a variant before a move is made: its odds, its roads and what the banana is worth. */
import { mapOf, TRIAL, type HexMap } from '../map.js';
import type { Options } from '../options.js';
import type { Position } from '../position.js';
import { SIDES, type Side, type Squad } from '../squads.js';
import { Odds } from './odds.js';

export const VICTORY = 70;

/** What a turn's delay costs a General that goes by way of the Trial. */
const DETOUR = 1;

export interface Lore extends HexMap {
  readonly odds: Odds;
  /** By hex: 1 on high ground. */
  readonly height: readonly number[];
  /** By hex: steps to the banana, round any holes in the map. */
  readonly toBanana: readonly number[];
  /** By side and hex: steps to the banana by way of the side's Trial. */
  readonly byTrial: readonly (readonly number[])[];
  /** Steps to the banana from the furthest hex that has a way there. */
  readonly horizon: number;
  /** What a General gains by awakening. */
  readonly awakening: number;
}

/** The least, for each hex, of a hex's own cost and the steps to that hex. */
function flood({ hexes }: HexMap, costs: number[]): number[] {
  const queue = [...hexes.keys()].filter((hex) => costs[hex]! < hexes.length);
  for (const hex of queue) {
    for (const next of hexes[hex]!.neighbours) {
      if (costs[next]! <= costs[hex]! + 1) continue;
      costs[next] = costs[hex]! + 1;
      queue.push(next);
    }
  }
  return costs;
}

function study(options: Options): Lore {
  const map = mapOf(options);
  const { hexes, banana } = map;
  const odds = new Odds(options);
  const far = 2 * hexes.length;
  const toBanana = flood(
    map,
    hexes.map((_, hex) => (hex === banana ? 0 : far)),
  );
  return {
    ...map,
    odds,
    height: hexes.map(({ terrain }) => Number(terrain === '^')),
    toBanana,
    byTrial: SIDES.map((side) =>
      flood(
        map,
        hexes.map(({ terrain }, hex) => (terrain === TRIAL[side] ? toBanana[hex]! : far)),
      ),
    ),
    horizon: Math.max(1, ...toBanana.filter((steps) => steps < far)),
    awakening: odds.worth('awakened') - odds.worth('general'),
  };
}

const studied = new WeakMap<Options, Lore>();

export function loreOf(options: Options): Lore {
  if (!studied.has(options)) studied.set(options, study(options));
  return studied.get(options)!;
}

/** Whether this squad, from this hex, does better to go by way of its Trial. */
export function seeksTrial(options: Options, lore: Lore, { type, side }: Squad, hex: number): boolean {
  if (type !== 'general') return false;
  const turns = (lore.byTrial[side]![hex]! - lore.toBanana[hex]!) / options.squads.general.move;
  return lore.awakening > DETOUR * (turns + 1);
}

/** What it is worth to a side to stand on the banana when the enemy's turn ends. */
export function prize({ options, held, counted, round }: Position, side: Side): number {
  const progress = (count: number): number => {
    const share = count / options.holdTurns;
    return share < 1 ? share * (28 + 16 * share) : VICTORY;
  };
  const kept = options.hold === 'total' ? progress(held[side]!) : 0;
  // Near the end, a count that may decide the game on time is worth more.
  const left = options.rounds ? options.rounds - round + 1 : Infinity;
  const onTime = Math.abs(counted[0]! - counted[1]!) <= left ? 30 / left : 0;
  return progress(held[side]! + 1) - kept + 2 + onTime;
}
