import { GameError } from '../core/errors.js';
import { choice, flag, group, integer, list, perSeat, table, text } from '../core/options.js';
import type { GroupOption, IntegerOption, ListOption, TextOption, Values } from '../core/options.js';
import type { OptionRules } from '../core/resolve-options.js';
import { checkContent, readLetter } from './content.js';
import { formation, readEntry, type Placement } from './formation.js';
import { DEFAULT_MAP, mapOf, readMap } from './map.js';
import { EAST_NAMES, forSide, SIDE_LABELS, SIDES, SQUAD_TYPES } from './squads.js';
import { BUILT_IN } from './terrain.js';

export const OUTCOMES = ['AW', 'DRW', 'DR', 'CL', 'NE', 'CE', 'AR'] as const;

/** A cell of the results table. */
export type Outcome = (typeof OUTCOMES)[number];

type SquadRow = GroupOption<
  Record<'attack' | 'defence' | 'move' | 'men' | 'range', IntegerOption> & {
    immune: ListOption<readonly Outcome[]>;
    becomes: TextOption;
  }
>;

const squad = (
  attack: number,
  defence: number,
  move: number,
  men: number,
  { immune = [] as readonly Outcome[], becomes = '' } = {},
): SquadRow =>
  group({
    attack: integer(attack, 0, 99, 'Its strength when it attacks.'),
    defence: integer(defence, 1, 99, 'Its strength when it is attacked.'),
    move: integer(move, 0, 50, 'Hexes a move.'),
    men: integer(men, 1, 99, 'Men at full strength.'),
    range: integer(1, 1, 9, 'How many hexes away it can attack.'),
    immune: list(
      choice<Outcome>(OUTCOMES.filter((outcome) => outcome !== 'NE')),
      immune,
      { noun: 'result', min: 0, max: 6 },
      'The results that cannot befall it.',
    ),
    becomes: text(
      becomes,
      16,
      (name) => name.trim().toLowerCase(),
      'The squad that it turns into on its own Trial, if any.',
    ),
  });

const ground = group({
  letter: text('', 9, readLetter, 'Its letter on the map. Capitals count as other letters.'),
  cost: integer(1, 1, 50, 'Of a squad’s move, to enter it.'),
  attack: integer(0, -5, 5, 'Columns in favour of a squad that attacks from it.'),
  defence: integer(0, -5, 5, 'Columns in favour of a squad that is attacked on it.'),
  impassable: flag(false, 'No squad may enter it or pass through.'),
});

/** Both sides' names for things, and the names that their pictures go by. */
const reserved = [...Object.keys(EAST_NAMES), 'west', 'east', ...BUILT_IN.map(({ name }) => name)];
const MOST_OWN = 12;

const count = (initial: number): ListOption<number | readonly number[]> =>
  perSeat(integer(initial, 0, 99), 2, 'For both sides, or for West and then East.');

const counts = { row: count(0), required: [], noun: 'squad', most: MOST_OWN + 2, reserved };

const column = (...outcomes: Outcome[]): ListOption<readonly Outcome[]> =>
  list(choice(OUTCOMES), outcomes, { noun: 'die', min: 6, max: 6 }, 'The results for a die of 1 to 6.');

const declared = {
  map: text(
    DEFAULT_MAP,
    10_000,
    readMap,
    'Up to 26 rows of up to 26 hexes, parted by line ends or "/": W and E are the zones, w and e the Trials, ^ high ground, B the one banana, . open ground and # no hex.',
  ),
  setup: list(
    text('', 60, readEntry),
    [],
    { noun: 'entry', min: 0, max: 400 },
    'Replaces formation and deployment: entries like "West militia c4", or "East mage f5 1" with its men.',
  ),
  hold: choice(['consecutive', 'total'], 'With "total", a count on the banana never goes back to 0.'),
  holdTurns: integer(4, 1, 999, 'Enemy turns on the banana that win.'),
  rounds: integer(30, 0, 9999, 'Rounds until time runs out, or 0 for no limit.'),
  retreats: choice(
    ['chosen', 'automatic'],
    'With "automatic" the match picks the hex: the banana, then a General\'s own Trial, then fewest enemy neighbours, then high ground, then nearest the banana, then first in reading order (for East, last).',
  ),
  squads: table(
    {
      militia: squad(2, 1, 4, 8),
      knight: squad(4, 6, 2, 4),
      storm: squad(6, 4, 2, 4),
      mage: squad(8, 2, 2, 2),
      general: squad(4, 4, 3, 4, { becomes: 'awakened' }),
      awakened: squad(12, 12, 2, 1, { immune: ['CE', 'CL', 'DRW'] }),
    },
    { row: squad(1, 1, 1, 1), required: ['attack', 'defence', 'move', 'men'], noun: 'squad', most: MOST_OWN, reserved },
    'Each type of squad. A new name adds one, and needs the first four numbers.',
  ),
  armies: table(
    { militia: count(5), knight: count(3), storm: count(3), mage: count(2), general: count(1) },
    counts,
    'Squads at the start. With another map or army, knights, storms, militia, Generals, mages and your own squads in turn fill each zone, nearest the banana first, then in reading order (for East, from the end).',
  ),
  reserves: table(
    { militia: count(3), knight: count(2), storm: count(2), mage: count(1) },
    counts,
    'Squads that may be spawned.',
  ),
  table: group(
    {
      column1: column('DR', 'AR', 'CL', 'CE', 'NE', 'NE'),
      column2: column('AW', 'DR', 'CL', 'CE', 'DRW', 'AR'),
      column3: column('AW', 'DR', 'CL', 'CE', 'DRW', 'NE'),
      column4: column('AW', 'AW', 'DR', 'DR', 'DRW', 'DRW'),
      column5: column('AW', 'AW', 'DR', 'DRW', 'DRW', 'DRW'),
      column6: column('AW', 'AW', 'AW', 'AW', 'DRW', 'DRW'),
    },
    'The results table, from column 1:1 to 1:6.',
  ),
  losses: group(
    {
      wound: integer(2, 0, 99, 'Men that the defender loses to DRW.'),
      clash: integer(2, 0, 99, 'Men that each squad loses to CL.'),
    },
    'Men lost in a fight.',
  ),
  highGround: integer(1, 0, 5, 'Columns that high ground is worth.'),
  terrain: table(
    {},
    { row: ground, required: ['letter'], noun: 'terrain', most: MOST_OWN, reserved: [...reserved, ...SQUAD_TYPES] },
    'Ground of your own, by name, for the map to use.',
  ),
  keepFormation: flag(false, 'With another map or army, squads keep their usual hexes if the zones have them all.'),
  opener: choice(['thrown', ...SIDE_LABELS], 'The side that moves first in round 1, with no throw.'),
  held: perSeat(
    integer(0, 0, 998),
    2,
    'The count on the banana at the start, for both sides, or for West and then East.',
  ),
  soleAwakened: flag(false, 'No squad changes on its Trial while the enemy has the squad that it would become.'),
};

export type Options = Values<typeof declared>;

function checkHeld(options: Options, placed: readonly Placement[]): void {
  for (const side of SIDES) {
    const held = forSide(options.held, side);
    const holds = placed.some((squad) => squad.side === side && squad.hex === mapOf(options).banana);
    const claim = `Option "held": ${SIDE_LABELS[side]} has a count of ${held}`;
    if (held >= options.holdTurns) throw new GameError(`${claim}, and would have won at ${options.holdTurns}.`);
    if (held && !holds && options.hold === 'consecutive') throw new GameError(`${claim}, but no squad on the banana.`);
  }
}

export const optionRules: OptionRules<Options> = {
  declared,
  presets: { quick: { hold: 'total' }, revised: { squads: { mage: { range: 2 } }, soleAwakened: true } },
  agree(options) {
    for (const [name, outcomes] of Object.entries(options.table)) {
      if (outcomes.every((outcome) => outcome === 'CE')) {
        throw new GameError(`Option "table.${name}" cannot be six CE: the fight would never end.`);
      }
    }
    checkContent(options);
    checkHeld(options, formation(options));
  },
};
