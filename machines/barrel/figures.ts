/** What the lab measures in Barrel of Monkeys. */
import { gapAtTop, mean, share, upTo, winShare } from '../lab/measures.js';
import type { Measures, Section, Sheet, Watcher } from '../lab/measures.js';
import type { Effect } from './effects.js';
import { barrel, type BarrelTypes } from './game.js';
import type { Options } from './options.js';
import type { Position } from './position.js';

/** The charts by week and by seat stop here. */
const MOST_WEEKS = 30;
const MOST_SEATS = 8;

function sections(_: Options, seats: readonly string[]): Section[] {
  const shown = seats.slice(0, MOST_SEATS);
  const byWeek = (id: string, row: string): Section['specs'] =>
    upTo(MOST_WEEKS).map((column) =>
      mean(`${id}.${column}`, `${row} after week ${column}`, { row, column, ratio: true }),
    );
  return [
    {
      id: 'barrels',
      title: 'Barrels in a game',
      form: 'numbers',
      specs: [
        mean('bought', 'Barrels bought'),
        mean('smashed', 'Barrels smashed'),
        mean('invaded', 'Invasions'),
        share('taken', 'Invasions of a rival’s barrel', { ratio: true }),
        share('invader', 'Wins for the first invader', { ratio: true }),
      ],
    },
    {
      id: 'weeks',
      title: 'Monkeys and gunpowder by week',
      note: 'At the whole table, in the games that played that week to its end.',
      form: 'lines',
      axis: 'Week',
      specs: [...byWeek('barrelled', 'Monkeys in barrels'), ...byWeek('gunpowder', 'Gunpowder monkeys')],
    },
    {
      id: 'takes',
      title: 'Who takes whose barrel',
      note: 'Invasions in a game. Each row is an invader.',
      form: 'grid',
      axis: 'Owner',
      specs: shown.flatMap((row, seat) =>
        shown.map((column, owner) =>
          mean(`takes.${seat}.${owner}`, `Invasions by ${row} of ${column}’s barrels`, { row, column }),
        ),
      ),
    },
  ];
}

/** As when time is up: gunpowder, and then monkeys in one's own barrels. */
function scores({ players, barrels }: Position): number[] {
  const stored = players.map(() => 0);
  for (const { owner, monkeys } of barrels) stored[owner]! += monkeys;
  return players.map(({ gunpowder }, seat) => gunpowder + stored[seat]! / (stored[seat]! + 1));
}

function watch(_: Options, sheet: Sheet): Watcher<BarrelTypes> {
  let first: number | undefined;
  let invader: number | undefined;
  /** The gunpowder that a winner by Flying Feces had left, which the cleanup destroys. */
  let spare = 0;

  function hear(effect: Effect, position: Position): void {
    if (effect.type === 'bought' || effect.type === 'smashed') sheet.add(effect.type, 1);
    else if (effect.type === 'cleaned') spare += effect.gunpowder;
    else if (effect.type === 'claimed')
      sheet.standing(position.players.map((_, seat) => Number(seat === effect.winner)));
    else if (effect.type === 'invaded') {
      invader ??= effect.seat;
      sheet.add('invaded', 1);
      sheet.add('taken', Number(effect.seat !== effect.owner), 1);
      sheet.add(`takes.${effect.seat}.${effect.owner}`, 1);
    } else if (effect.type === 'week-ended') {
      const gunpowder = position.players.reduce((sum, player) => sum + player.gunpowder, 0);
      sheet.add(`barrelled.${effect.week}`, position.barrelled, 1);
      sheet.add(`gunpowder.${effect.week}`, gunpowder, 1);
      sheet.standing(scores(position));
    }
  }

  return {
    see(seat, _move, effects, position) {
      if (seat !== 'chance') first ??= seat;
      for (const effect of effects) hear(effect, position);
    },
    end(position, result) {
      if (result && invader !== undefined) sheet.add('invader', winShare(result, invader), 1);
      return { first, length: position.week, margin: spare || gapAtTop(scores(position)) };
    },
  };
}

export const measures: Measures<BarrelTypes> = {
  game: barrel,
  unit: 'weeks',
  first: 'First is the first to post in week 1.',
  leads: 'The leader, after each week, is whoever would win if time were up.',
  endings: { 'flying-feces': 'by Flying Feces', time: 'on time' },
  sections,
  watch,
};
