import type { GameTypes } from '../core/game.js';
import { seatLabel } from '../core/seats.js';
import { mean, share, type Measures, type Section, type Spec } from './measures.js';

/** Every figure of one variant, in a fixed order: a game's sample is an amount and a count for each. */
export interface Catalogue {
  readonly sections: readonly Section[];
  readonly specs: readonly Spec[];
  readonly places: ReadonlyMap<string, number>;
}

export const isTested = ({ form }: Section): boolean => form === 'numbers' || form === 'bars';

function commonSections<T extends GameTypes>(measures: Measures<T>, seats: readonly string[]): Section[] {
  const endings = Object.entries(measures.endings);
  return [
    {
      id: 'wins',
      title: 'Who wins',
      note: `A shared win is split. ${measures.first}`,
      form: 'bars',
      fair: 1 / seats.length,
      specs: [
        ...seats.map((row, seat) => share(`wins.${seat}`, `Wins for ${row}`, { row })),
        share('wins.first', 'Wins for whoever went first', { row: 'Went first', ratio: true }),
        share('wins.people', 'Wins for people against bots', { row: 'People', ratio: true }),
        share('draws', 'Draws', { row: 'Draw' }),
      ],
    },
    {
      id: 'course',
      title: 'The course of a game',
      note: `${measures.leads} A better bot’s gain is a seat’s wins less its wins at one level lower, on the same seeds.`,
      form: 'numbers',
      specs: [
        mean('length', `Length in ${measures.unit}`, { ratio: true }),
        mean('leadChanges', 'Lead changes', { ratio: true }),
        share('halfTime', 'Wins for the half-time leader', { ratio: true }),
        share('skill', 'Wins gained by a better bot', { ratio: true, signed: true }),
      ],
    },
    {
      id: 'endings',
      title: 'How games end',
      form: 'bars',
      specs: [
        ...endings.map(([reason, words]) => share(`ends.${reason}`, `Ends ${words}`, { row: words })),
        share('ends.resigned', 'Ends by resignation', { row: 'by resignation', ratio: true }),
        share('unfinished', 'Unfinished', { row: 'unfinished' }),
      ],
    },
  ];
}

export function catalogueOf<T extends GameTypes>(measures: Measures<T>, options: T['options']): Catalogue {
  const seats = Array.from({ length: measures.game.seats(options) }, (_, seat) => seatLabel(measures.game, seat));
  const sections = [...commonSections(measures, seats), ...measures.sections(options, seats)];
  const specs = sections.flatMap((section) => section.specs);
  return { sections, specs, places: new Map(specs.map(({ id }, place) => [id, place])) };
}
