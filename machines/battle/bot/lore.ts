/** What a bot knows of a variant before a move is made: its odds, its roads and what the banana is worth. */
import { mapOf, TRIAL, type HexMap } from '../map.js';
import type { Options } from '../options.js';
import type { Position } from '../position.js';
import { mayAwaken } from '../rules/move.js';
import { SIDES, type Side, type Squad } from '../squads.js';
import { groundsOf } from '../terrain.js';
import { Odds } from './odds.js';

export const VICTORY = 70;

/** What a turn's delay costs a General that goes by way of the Trial. */
const DETOUR = 1;

export interface Lore extends HexMap {
  readonly odds: Odds;
  /** By hex: how far the ground favours a squad, with 1 for high ground. */
  readonly height: readonly number[];
  /** By hex: steps to the banana, round any holes in the map. */
  readonly toBanana: readonly number[];
  /** By side and hex: steps to the banana by way of the side's Trial. */
  readonly byTrial: readonly (readonly number[])[];
  /** Steps to the banana from the furthest hex that has a way there. */
  readonly horizon: number;
  readonly longestRange: number;
  /** By type, what a squad gains on its Trial. */
  readonly awakening: Readonly<Record<string, number>>;
}

/** The least, for each hex, of a hex's own cost and the steps to that hex. */
function flood(options: Options, costs: number[]): number[] {
  const { hexes } = mapOf(options);
  const grounds = groundsOf(options);
  const queue = [...hexes.keys()].filter((hex) => costs[hex]! < hexes.length);
  for (const hex of queue) {
    for (const next of hexes[hex]!.neighbours) {
      const cost = costs[hex]! + grounds[hex]!.cost;
      if (costs[next]! <= cost || grounds[next]!.impassable) continue;
      costs[next] = cost;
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
    options,
    hexes.map((_, hex) => (hex === banana ? 0 : far)),
  );
  return {
    ...map,
    odds,
    height: groundsOf(options).map(({ name, attack, defence }) => (name === 'hill' ? 1 : (attack + defence) / 2)),
    toBanana,
    byTrial: SIDES.map((side) =>
      flood(
        options,
        hexes.map(({ terrain }, hex) => (terrain === TRIAL[side] ? toBanana[hex]! : far)),
      ),
    ),
    longestRange: Math.max(...Object.values(options.squads).map(({ range }) => range)),
    horizon: Math.max(1, ...toBanana.filter((steps) => steps < far)),
    awakening: Object.fromEntries(
      Object.entries(options.squads).map(([type, { becomes }]) => [
        type,
        odds.worth(becomes || type) - odds.worth(type),
      ]),
    ),
  };
}

const studied = new WeakMap<Options, Lore>();

export function loreOf(options: Options): Lore {
  if (!studied.has(options)) studied.set(options, study(options));
  return studied.get(options)!;
}

/** Whether this squad, from this hex, does better to go by way of its Trial. */
export function seeksTrial(position: Position, lore: Lore, squad: Squad, hex: number): boolean {
  const { options } = position;
  const { type, side } = squad;
  const gain = lore.awakening[type]!;
  if (gain <= 0 || !mayAwaken(position, squad)) return false;
  const turns = (lore.byTrial[side]![hex]! - lore.toBanana[hex]!) / options.squads[type]!.move;
  return gain > DETOUR * (turns + 1);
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
