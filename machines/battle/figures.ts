/** What the lab measures in Battle for Banana. */
import { gapAtTop, mean, share, winShare } from '../lab/measures.js';
import type { Measures, Section, Sheet, Watcher } from '../lab/measures.js';
import type { Effect } from './effects.js';
import { battle } from './game.js';
import { mapOf } from './map.js';
import type { Options } from './options.js';
import type { Position } from './position.js';
import { SIDE_LABELS, SIDES, typesIn, type Side } from './squads.js';
import type { Battle } from './types.js';

function sections(options: Options): Section[] {
  return [
    {
      id: 'fights',
      title: 'Where the fights are',
      note: 'Attacks in a game, by the defender’s hex.',
      form: 'map',
      specs: mapOf(options).hexes.map(({ name, terrain }) =>
        mean(`fights.${name}`, `Attacks on ${name}`, { row: terrain, column: name }),
      ),
    },
    {
      id: 'war',
      title: 'Attacks and The Awakened',

      form: 'numbers',
      specs: [
        mean('attacks', 'Attacks'),
        share('awakened', 'Games in which The Awakened appears'),
        share('awakened.first', 'Wins for the first side to wake it', { ratio: true }),
        share('awakened.alone', 'Wins for the only side to wake it', { ratio: true }),
      ],
    },
    {
      id: 'kills',
      title: 'Kills in a game',
      note: 'Enemy squads eliminated, by both sides’ squads of that type.',
      form: 'bars',
      specs: typesIn(options.squads).map((row) => mean(`kills.${row}`, `Kills by ${row} squads`, { row })),
    },
    {
      id: 'losses',
      title: 'Losses in a game',
      note: 'Squads of that type eliminated, on both sides.',
      form: 'bars',
      specs: typesIn(options.squads).map((row) => mean(`losses.${row}`, `Losses of ${row} squads`, { row })),
    },
  ];
}

/** Turns on the banana decide, as they do on time; men on the map break a tie. */
function scores({ counted, at }: Position): number[] {
  return SIDES.map((side) => {
    const men = at.reduce((sum, squad) => sum + (squad?.side === side ? squad.men : 0), 0);
    return counted[side]! + men / (men + 1);
  });
}

function watch(options: Options, sheet: Sheet): Watcher<Battle> {
  const awake = new Set<Side>();
  let first = SIDES.find((side) => SIDE_LABELS[side] === options.opener);

  function hear(effect: Effect, position: Position): void {
    if (effect.type === 'thrown') first ??= effect.winner ?? undefined;
    else if (effect.type === 'round') sheet.standing(scores(position));
    else if (effect.type === 'awakened') awake.add(effect.squad.side);
    else if (effect.type === 'attacked') {
      sheet.add('attacks', 1);
      sheet.add(`fights.${effect.defender.hex}`, 1);
    } else if (effect.type === 'eliminated') {
      sheet.add(`kills.${effect.by.type}`, 1);
      sheet.add(`losses.${effect.squad.type}`, 1);
    }
  }

  return {
    see(_seat, _move, effects, position) {
      for (const effect of effects) hear(effect, position);
    },
    end(position, result) {
      sheet.standing(scores(position));
      if (awake.size) sheet.add('awakened', 1);
      const won = winShare(result, [...awake][0]);
      if (result && awake.size) sheet.add('awakened.first', won, 1);
      if (result && awake.size === 1) sheet.add('awakened.alone', won, 1);
      // A game in which nobody came near the banana is level, but not close.
      const contested = Math.min(...position.counted);
      return { first, length: position.round, margin: (1 + gapAtTop(scores(position))) / (1 + contested) };
    },
  };
}

export const measures: Measures<Battle> = {
  game: battle,
  unit: 'rounds',
  first: 'First is the winner of the first throw.',
  leads: 'The leader, after each round, has counted more turns on the banana, or else has more men.',
  endings: { banana: 'by the banana', elimination: 'by elimination', time: 'on time' },
  sections,
  watch,
};
