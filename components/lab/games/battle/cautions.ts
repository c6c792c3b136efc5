import { fitsReadyMade, formation, isUsual } from '../../../../machines/battle/formation.js';
import { DEFAULT_MAP, mapOf, TRIAL } from '../../../../machines/battle/map.js';
import { optionRules, type Options } from '../../../../machines/battle/options.js';
import { forSide, RESERVE_TYPES, SIDE_LABELS, SIDES, SQUAD_TYPES } from '../../../../machines/battle/squads.js';
import type { SquadType } from '../../../../machines/battle/squads.js';
import { counted } from '../../../../machines/core/text.js';
import { idleIn, type Caution } from '../../cautions.js';

function cutOff(options: Options): Caution {
  const { hexes, banana } = mapOf(options);
  const reached = new Set([banana]);
  for (const hex of reached) for (const next of hexes[hex]!.neighbours) reached.add(next);
  const apart = hexes.filter((_, hex) => !reached.has(hex));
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
  const spawned = RESERVE_TYPES.filter((type) =>
    SIDES.some((side) => zones[side]!.length && forSide(options.reserves[type], side)),
  );
  const awakens = placed.some(({ type, side }) => type === 'general' && options.map.includes(TRIAL[side]));
  return new Set([...placed.map(({ type }) => type), ...spawned, ...(awakens ? ['awakened' as const] : [])]);
}

export function cautions(options: Options): Caution[] {
  const { map, setup, highGround, holdTurns, rounds } = options;
  const idle = idleIn({ optionRules }, options);
  const types = typesInPlay(options);
  const absent = SQUAD_TYPES.filter((type) => !types.has(type)).map((type) => `squads.${type}`);
  const outcomes = Object.values(options.table).flat();
  const stranded = SIDES.filter(
    (side) =>
      !mapOf(options).zones[side]!.length && RESERVE_TYPES.some((type) => forSide(options.reserves[type], side)),
  );
  const painted = map !== DEFAULT_MAP;
  return [
    cutOff(options),
    movedSquads(options),
    setup.length > 0 && idle(['armies'], 'the setup says which squads start'),
    isUsual(options) && idle(['keepFormation'], 'the map and the armies are the usual ones'),
    idle(absent, 'no such squad comes into play'),
    ...stranded.map((side) => `${SIDE_LABELS[side]}’s reserve has no effect: the map has no zone to bring it into.`),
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
