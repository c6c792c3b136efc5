import { fitsReadyMade, formation, isUsual } from '../../../../machines/battle/formation.js';
import { DEFAULT_MAP, mapOf, TRIAL } from '../../../../machines/battle/map.js';
import { optionRules, type Options } from '../../../../machines/battle/options.js';
import { forSide, SIDE_LABELS, SIDES, typesIn } from '../../../../machines/battle/squads.js';
import type { SquadType } from '../../../../machines/battle/squads.js';
import { groundsOf } from '../../../../machines/battle/terrain.js';
import { counted } from '../../../../machines/core/text.js';
import { idleIn, type Caution } from '../../cautions.js';

function cutOff(options: Options): Caution {
  const { hexes, banana } = mapOf(options);
  const grounds = groundsOf(options);
  const reached = new Set([banana]);
  for (const hex of reached)
    for (const next of hexes[hex]!.neighbours) if (!grounds[next]!.impassable) reached.add(next);
  const apart = hexes.filter((_, hex) => !reached.has(hex) && !grounds[hex]!.impassable);
  const which = apart.length > 1 ? `${apart.length} hexes, such as ${apart[0]!.name}` : apart[0]?.name;
  return !!which && `The map is cut apart: no squad can walk to the banana from ${which}.`;
}

function movedSquads(options: Options): Caution {
  if (options.setup.length || isUsual(options)) return false;
  const moved = 'The squads do not start in the usual formation, and a comparison measures that too';
  if (!fitsReadyMade(options)) return `${moved}: the zones lack some of its hexes.`;
  return !options.keepFormation && `${moved}. To keep it, switch on "keepFormation".`;
}

/** The types that can ever stand on the map. */
function typesInPlay(options: Options): Set<SquadType> {
  const placed = formation(options);
  const { zones } = mapOf(options);
  const spawned = typesIn(options.reserves).filter((type) =>
    SIDES.some((side) => zones[side]!.length && forSide(options.reserves[type]!, side)),
  );
  const woken = placed.flatMap(
    ({ type, side }) => (options.map.includes(TRIAL[side]) && options.squads[type]!.becomes) || [],
  );
  return new Set([...placed.map(({ type }) => type), ...spawned, ...woken]);
}

export function cautions(options: Options): Caution[] {
  const { map, setup, highGround, holdTurns, rounds } = options;
  const idle = idleIn({ optionRules }, options);
  const types = typesInPlay(options);
  const absent = typesIn(options.squads)
    .filter((type) => !types.has(type))
    .map((type) => `squads.${type}`);
  const outcomes = Object.values(options.table).flat();
  const stranded = SIDES.filter(
    (side) =>
      !mapOf(options).zones[side]!.length && Object.values(options.reserves).some((count) => forSide(count, side)),
  );
  const painted = map !== DEFAULT_MAP;
  return [
    cutOff(options),
    movedSquads(options),
    setup.length > 0 && idle(['armies'], 'the setup says which squads start'),
    isUsual(options) && idle(['keepFormation'], 'the map and the armies are the usual ones'),
    idle(absent, 'no such squad comes into play'),
    ...stranded.map((side) => `${SIDE_LABELS[side]}’s reserve has no effect: the map has no zone to bring it into.`),
    ...Object.entries(options.terrain).map(
      ([name, { letter }]) => !map.includes(letter) && idle([`terrain.${name}`], 'paint it on the map'),
    ),
    !map.includes('^') && idle(['highGround'], 'the map has no high ground'),
    painted && map.includes('^') && !highGround && 'The map’s high ground has no effect: "highGround" is 0.',
    painted && /[we]/.test(map) && !types.has('awakened') && 'The map’s Trials have no effect: no General has one.',
    !outcomes.includes('DRW') && idle(['losses.wound'], 'the results table has no DRW'),
    !outcomes.includes('CL') && idle(['losses.clash'], 'the results table has no CL'),
    rounds > 0 &&
      holdTurns > rounds &&
      `Nobody can hold the banana for ${holdTurns} turns in a game of ${counted(rounds, 'round')}.`,
  ];
}
