/** Where the squads stand when the game begins: a setup, the ready-made formation, or zones filled by rule. */
import { GameError, within } from '../core/errors.js';
import { ownName } from '../core/own-names.js';
import { oneOf } from '../core/terms.js';
import { counted, listed, shown, tidy } from '../core/text.js';
import { DEFAULT_MAP, HEX, mapOf, ownOrder } from './map.js';
import { EAST_NAMES, forSide, SIDE_LABELS, SIDES, SQUAD_TYPES, typesIn } from './squads.js';
import type { Side, SquadType } from './squads.js';
import { groundsOf, type Land } from './terrain.js';

export interface Placement {
  readonly side: Side;
  readonly type: SquadType;
  readonly hex: number;
  readonly men: number;
}

/** The options that a formation depends on. */
export interface Forces extends Land {
  readonly setup: readonly string[];
  readonly squads: Readonly<Record<string, { readonly men: number }>>;
  readonly armies: Readonly<Record<string, number | readonly number[]>>;
  readonly keepFormation: boolean;
}

/** By side. East's is West's turned about the banana. Part of the record format: it never changes. */
const READY_MADE: Readonly<Record<string, readonly [string, string]>> = {
  knight: ['b4 b5 b6', 'k6 l5 k4'],
  storm: ['b3 a5 b7', 'l7 m5 l3'],
  militia: ['b1 b2 a8 b8 b9', 'l9 k8 l2 k2 l1'],
  general: ['a2', 'l8'],
  mage: ['a4 a6', 'l6 l4'],
};

/** Front to back. */
const FILLING_ORDER = ['knight', 'storm', 'militia', 'general', 'mage'] as const;

const SQUAD = oneOf(SQUAD_TYPES, EAST_NAMES);

/** Checks one entry of a setup, and gives its canonical spelling. */
export function readEntry(text: string): string {
  const words = tidy(text).trim().toLowerCase().split(/\s+/);
  const [label, word = '', hex = '', men] = words;
  const side = SIDE_LABELS.find((own) => own.toLowerCase() === label);
  const type = SQUAD.read(word) ?? ownName('squad').read(word);
  const fault = (cause: string): GameError => new GameError(`${shown(text)} ${cause}.`);
  if (words.length < 3 || words.length > 4) throw fault('must be like "West militia c4", or "East mage f5 1"');
  if (!side) throw fault('must begin with West or East');
  if (!type) throw fault(`must name a squad: ${SQUAD.wanted}`);
  if (!HEX.read(hex)) throw fault(`must name ${HEX.wanted}`);
  if (men && !/^[1-9]\d?$/.test(men)) throw fault('must end with its hex, or with its men from 1 to 99');
  return [side, type, hex, men].join(' ').trim();
}

function setUp(options: Forces): Placement[] {
  const { places } = mapOf(options);
  const placed: Placement[] = [];
  options.setup.forEach((entry, index) =>
    within(`Option "setup", entry ${index + 1}, "${entry}"`, () => {
      const [label, type, name, given] = entry.split(' ') as [string, SquadType, string, string?];
      const hex = places.get(name);
      if (!Object.hasOwn(options.squads, type))
        throw new GameError(`It must name a squad: ${listed(typesIn(options.squads), 'or')}.`);
      const full = options.squads[type]!.men;
      const men = Number(given ?? full);
      const earlier = placed.findIndex((other) => other.hex === hex);
      if (hex === undefined) throw new GameError(`The map has no hex ${name}.`);
      if (groundsOf(options)[hex]!.impassable) throw new GameError(`No squad can stand on ${name}.`);
      if (earlier >= 0) throw new GameError(`Entry ${earlier + 1} has put a squad on ${name} already.`);
      if (men > full) throw new GameError(`That squad has at most ${counted(full, 'man', 'men')}.`);
      placed.push({ side: label === SIDE_LABELS[0] ? 0 : 1, type, hex, men });
    }),
  );
  return placed;
}

const readyMade = (type: SquadType, side: Side): string[] => READY_MADE[type]?.[side].split(' ') ?? [];

const everyKind = (test: (type: SquadType, side: Side) => boolean): boolean =>
  FILLING_ORDER.every((type) => SIDES.every((side) => test(type, side)));

/** The map and the armies are those that the ready-made formation was made for. */
export const isUsual = ({ map, armies }: Pick<Forces, 'map' | 'armies'>): boolean =>
  map === DEFAULT_MAP &&
  typesIn(armies).length === FILLING_ORDER.length &&
  everyKind((type, side) => forSide(armies[type]!, side) === readyMade(type, side).length);

/** Each hex of the ready-made formation lies in its side's zone. */
export function fitsReadyMade(options: Forces): boolean {
  const { places, zones } = mapOf(options);
  return everyKind((type, side) => readyMade(type, side).every((name) => zones[side]!.includes(places.get(name)!)));
}

function frontToBack(options: Forces, side: Side): number[] {
  const { zones, distances, banana } = mapOf(options);
  const away = distances[banana]!;
  return zones[side]!.toSorted((one, other) => away[one]! - away[other]! || ownOrder(side, one, other));
}

function formUp(options: Forces): Placement[] {
  const { armies, squads, keepFormation } = options;
  const { places } = mapOf(options);
  const kept = isUsual(options) || (keepFormation && fitsReadyMade(options));
  return SIDES.flatMap((side) => {
    const army = [...new Set([...FILLING_ORDER, ...typesIn(armies)])].flatMap((type) => {
      const usual = kept ? readyMade(type, side) : [];
      return Array.from({ length: forSide(armies[type]!, side) }, (_, at) => ({ type, hex: places.get(usual[at]!) }));
    });
    const hexes = frontToBack(options, side);
    if (hexes.length < army.length) {
      const zone = `${SIDE_LABELS[side]}'s zone has ${counted(hexes.length, 'hex', 'hexes')}`;
      throw new GameError(`Options "map" and "armies": ${zone}, too few for its ${counted(army.length, 'squad')}.`);
    }
    const free = hexes.filter((hex) => !army.some((squad) => squad.hex === hex));
    return army.map(({ type, hex }) => ({ side, type, hex: hex ?? free.shift()!, men: squads[type]!.men }));
  });
}

/** Throws a `GameError` where the squads do not fit the map. */
export function formation(options: Forces): Placement[] {
  const given = options.setup.length > 0;
  const placed = given ? setUp(options) : formUp(options);
  const absent = SIDES.find((side) => !placed.some((squad) => squad.side === side));
  if (absent === undefined) return placed;
  throw new GameError(`Option "${given ? 'setup' : 'armies'}": ${SIDE_LABELS[absent]} needs a squad.`);
}
