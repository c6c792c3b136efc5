import { GameError } from '../core/errors.js';
import { cell } from '../core/terms.js';
import { shown, tidy } from '../core/text.js';
import type { Side } from './squads.js';

export const MAP_LIMIT = 26;

/** The name of a hex, as `c4`. */
export const HEX = cell('hex', MAP_LIMIT, MAP_LIMIT);

/** Part of the record format: it never changes. */
export const DEFAULT_MAP = [
  'WW...w.....EE',
  'WW.....^..EE',
  'WW..^......EE',
  'WW.^..^...EE',
  'WW....B....EE',
  'WW...^..^.EE',
  'WW......^..EE',
  'WW..^.....EE',
  'WW.....e...EE',
].join('/');

/** The letters of a map text, by side. */
export const ZONE = ['W', 'E'] as const;
export const TRIAL = ['w', 'e'] as const;

export type BuiltInLetter = (typeof ZONE | typeof TRIAL)[number] | '^' | 'B' | '.';
/** A letter of the map: a built-in one, or a designer's. */
export type Terrain = BuiltInLetter | (string & {});

export interface Hex {
  readonly name: string;
  readonly terrain: Terrain;
  /** Both from 0. */
  readonly row: number;
  readonly column: number;
  /** In half hexes from the left edge. */
  readonly x: number;
  readonly neighbours: readonly number[];
}

/** A map's geometry. The rules know a hex by its place in `hexes`, which is in reading order. */
export interface HexMap {
  readonly hexes: readonly Hex[];
  readonly places: ReadonlyMap<string, number>;
  readonly banana: number;
  /** By side. */
  readonly zones: readonly (readonly number[])[];
  /** The straight distance between every two hexes, whatever lies between. */
  readonly distances: readonly Uint8Array[];
}

/** Checks a map text, and gives it on one line with `/` between rows. Unless it is told the `known` ones, any letter will do. */
export function readMap(text: string, known?: readonly string[]): string {
  const rows = tidy(text).replaceAll(' ', '').split(/[\n/]/).filter(Boolean);
  if (rows.length > MAP_LIMIT) {
    throw new GameError(`Row ${MAP_LIMIT + 1} is too many: a map has at most ${MAP_LIMIT} rows, not ${rows.length}.`);
  }
  let banana: string | undefined;
  rows.forEach((letters, row) => {
    const place = `Row ${row + 1}`;
    const stranger = [...letters].find(
      (letter) => letter !== '#' && !(known?.includes(letter) ?? /[a-z^.]/i.test(letter)),
    );
    if (stranger)
      throw new GameError(
        `${place} has the unknown letter ${shown(stranger)}. Use W E w e ^ B . or #, or the letter of a "terrain".`,
      );
    if (letters.length > MAP_LIMIT) {
      throw new GameError(`${place} has ${letters.length} hexes, and a row has at most ${MAP_LIMIT}.`);
    }
    for (const { index } of letters.matchAll(/B/g)) {
      const name = HEX.fromNumber(row * MAP_LIMIT + index);
      if (banana) throw new GameError(`${place} has a second banana, on ${name}: the first is on ${banana}.`);
      banana = name;
    }
  });
  if (!banana) throw new GameError('No row has a banana: mark one hex with B.');
  return rows.join('/');
}

function build(text: string): HexMap {
  const spots = text.split('/').flatMap((letters, row) =>
    [...letters].flatMap((letter, column) => {
      const name = HEX.fromNumber(row * MAP_LIMIT + column)!;
      return letter === '#' ? [] : { name, terrain: letter as Terrain, row, column, x: 2 * column + (row % 2) };
    }),
  );
  // Plain loops, since every pair of hexes is visited before a board can be drawn.
  const distances: Uint8Array[] = [];
  const hexes = spots.map((spot): Hex => {
    const away = new Uint8Array(spots.length);
    const neighbours: number[] = [];
    for (let to = 0; to < spots.length; to++) {
      const { row, x } = spots[to]!;
      const down = row > spot.row ? row - spot.row : spot.row - row;
      const across = x > spot.x ? x - spot.x : spot.x - x;
      away[to] = across > down ? (across + down) / 2 : down;
      if (away[to] === 1) neighbours.push(to);
    }
    distances.push(away);
    return { ...spot, neighbours };
  });
  const where = (test: (hex: number) => boolean): number[] => [...spots.keys()].filter(test);
  return {
    hexes,
    places: new Map(spots.map(({ name }, hex) => [name, hex])),
    banana: spots.findIndex(({ terrain }) => terrain === 'B'),
    zones: ZONE.map((letter) => where((hex) => spots[hex]!.terrain === letter)),
    distances,
  };
}

const built = new WeakMap<object, HexMap>();
let latest: { text: string; map: HexMap } | undefined;

/** The geometry of these options' map, worked out once. */
export function mapOf(options: { readonly map: string }): HexMap {
  if (latest?.text === options.map) return latest.map;
  const map = built.get(options) ?? build(options.map);
  built.set(options, map);
  latest = { text: options.map, map };
  return map;
}

const circles = new WeakMap<HexMap, (readonly number[])[][]>();

/** The other hexes that lie no further away than this, in reading order. */
export function hexesWithin(map: HexMap, hex: number, range: number): readonly number[] {
  if (!(range > 1)) return map.hexes[hex]!.neighbours;
  if (!circles.has(map)) circles.set(map, []);
  const away = map.distances[hex]!;
  return ((circles.get(map)![range] ??= [])[hex] ??= [...away.keys()].filter((to) => to !== hex && away[to]! <= range));
}

/** Breaks a tie between hexes, so that both sides act alike on a map that looks the same from both. */
export const ownOrder = (side: Side, one: number, other: number): number => (side ? other - one : one - other);
