/** The table of terrain: the built-in rows, and then a designer's. */
import { mapOf } from './map.js';

export interface Ground {
  readonly name: string;
  readonly letter: string;
  /** Of a squad's move, to enter it. */
  readonly cost: number;
  /** Columns in favour of a squad that stands on it, as it attacks and as it defends. */
  readonly attack: number;
  readonly defence: number;
  readonly impassable: boolean;
}

/** The options that the terrain depends on. */
export interface Land {
  readonly map: string;
  readonly highGround: number;
  readonly terrain: Readonly<Record<string, Omit<Ground, 'name'>>>;
}

const plain = (name: string, letter: string): Ground => ({
  name,
  letter,
  cost: 1,
  attack: 0,
  defence: 0,
  impassable: false,
});

export const BUILT_IN: readonly Ground[] = [
  ...[plain('open', '.'), plain('hill', '^'), plain('banana', 'B')],
  ...[plain('zone', 'W'), plain('zone', 'E'), plain('trial', 'w'), plain('trial', 'e')],
];

export const terrainTable = ({ highGround, terrain }: Omit<Land, 'map'>): Ground[] => [
  ...BUILT_IN.map((row) => (row.name === 'hill' ? { ...row, attack: highGround, defence: highGround } : row)),
  // A view from an older release has no terrain of its own.
  ...Object.entries(terrain ?? {}).map(([name, row]) => ({ name, ...row })),
];

const laid = new WeakMap<object, readonly Ground[]>();
let latest: { options: object; grounds: readonly Ground[] } | undefined;

/** By hex, its row of the table. */
export function groundsOf(options: Land): readonly Ground[] {
  if (latest?.options === options) return latest.grounds;
  let grounds = laid.get(options);
  if (!grounds) {
    const table = terrainTable(options);
    grounds = mapOf(options).hexes.map(({ terrain }) => table.find(({ letter }) => letter === terrain) ?? table[0]!);
    laid.set(options, grounds);
  }
  latest = { options, grounds };
  return grounds;
}
