import { choice, flag, integer, list, text, type Values } from '../core/options.js';
import type { OptionRules } from '../core/resolve-options.js';
import { checkSetup, readEntry } from './setup.js';

export const MOST_PLAYERS = 100;

const declared = {
  players: integer(3, 2, MOST_PLAYERS, 'Seats: up to 8 at a table, more on a mailing list.'),
  startingErgs: integer(4, 0, 1000, 'Ergs that each player has before week 1.'),
  ergsPerWeek: integer(4, 0, 1000, 'Ergs that each player gains every week.'),
  ergsExpire: flag(false, 'Unspent ergs are lost when a week begins.'),
  barrelCost: integer(7, 0, 1000, 'Ergs to buy a barrel.'),
  smashCost: integer(7, 0, 1000, 'Ergs to smash a barrel.'),
  capacity: integer(10, 1, 1000, 'Monkeys in a full barrel.'),
  monkeysPerWeek: integer(3, 0, 1000, 'Loose monkeys that each player gets every week.'),
  lastWeek: integer(12, 0, 10_000, 'The first week after which time may be up; 0 for no clock.'),
  posting: choice(['drawn', 'free'], 'Chance draws who posts next, or anyone posts at any time.'),
  transfers: flag(false, 'Players may give away ergs, monkeys, gunpowder and barrels.'),
  desk: flag(false, 'The zookeepor, as chance, admits players and ends each week. Posting is free.'),
  setup: list(
    text('', 80, readEntry),
    [],
    { noun: 'entry', min: 0, max: 200 },
    'Begins in mid-week, from entries like "week 5", "barrel P2 7" with its owner and monkeys, and "P1 4 ergs 3 monkeys 2 gunpowder", which may end in "posting" or "posted".',
  ),
  rent: integer(0, 0, 1000, "Gunpowder monkeys, out of those gained, that an invader gives the barrel's owner."),
  gunpowderExpires: flag(false, 'Gunpowder monkeys are lost when a week begins.'),
};

export type Options = Values<typeof declared>;

export const optionRules: OptionRules<Options> = {
  declared,
  presets: {
    nomic: { posting: 'free', transfers: true, lastWeek: 0, ergsPerWeek: 7, ergsExpire: true },
    revised: { capacity: 6, rent: 3, gunpowderExpires: true },
  },
  agree: checkSetup,
};
