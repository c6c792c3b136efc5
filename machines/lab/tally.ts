import type { Catalogue } from './catalogue.js';
import type { Sample } from './observer.js';
import { Moments, ratioInterval, type Interval } from './statistics.js';

export interface Estimate extends Interval {
  readonly id: string;
  readonly label: string;
  /** A share runs from 0 to 1. */
  readonly unit: 'share' | 'number';
  /** How many games it rests on. */
  readonly games: number;
}

export const NOTABLE = ['longest', 'shortest', 'closest', 'wildest', 'unfinished'] as const;

export type Notable = (typeof NOTABLE)[number];

export interface Figures {
  readonly games: number;
  /** In all the games, chance's included. */
  readonly moves: number;
  /** By seat. A shared win is split. */
  readonly wins: number[];
  readonly draws: number;
  readonly unfinished: number;
  /** Every figure that any game gave, with its 95% interval. */
  readonly estimates: Estimate[];
  /** How many finished games had each length, shortest first. */
  readonly lengths: { length: number; games: number }[];
  /** Games worth a look, numbered from 1. The wildest has the most lead changes. */
  readonly notable: Partial<Record<Notable, number>>;
}

/** Whether a game beats the holder of a title. The earlier game keeps it on a tie. */
const BEATS: Readonly<Record<Notable, (game: Sample, holder: Sample) => boolean>> = {
  longest: (game, holder) => (game.length - holder.length || game.moves - holder.moves) > 0,
  shortest: (game, holder) => (game.length - holder.length || game.moves - holder.moves) < 0,
  closest: (game, holder) => (game.margin - holder.margin || holder.leadChanges - game.leadChanges) < 0,
  wildest: (game, holder) => game.leadChanges > holder.leadChanges,
  unfinished: () => false,
};

/** The running figures of one variant. Its size does not grow with the number of games. */
export class Tally {
  private games = 0;
  private moves = 0;
  private readonly moments: Moments[];
  private readonly counted: number[];
  private readonly lengths = new Map<number, number>();
  private readonly titles = new Map<Notable, { number: number; sample: Sample }>();

  constructor(
    readonly catalogue: Catalogue,
    private readonly seats: number,
  ) {
    this.moments = catalogue.specs.map(() => new Moments(2));
    this.counted = catalogue.specs.map(() => 0);
  }

  add(sample: Sample): void {
    const { values, finished, length } = sample;
    this.games++;
    this.moves += sample.moves;
    this.moments.forEach((moments, place) => {
      const outOf = values[2 * place + 1]!;
      if (!outOf) return;
      moments.add([values[2 * place]!, outOf]);
      this.counted[place]!++;
    });
    if (finished) this.lengths.set(length, (this.lengths.get(length) ?? 0) + 1);
    for (const title of NOTABLE) {
      if (finished === (title === 'unfinished')) continue;
      if (Number.isNaN(sample.margin) && (title === 'closest' || title === 'wildest')) continue;
      const holder = this.titles.get(title);
      if (!holder || BEATS[title](sample, holder.sample)) this.titles.set(title, { number: this.games, sample });
    }
  }

  figures(): Figures {
    const sum = (id: string): number => this.moments[this.catalogue.places.get(id)!]!.sums[0]!;
    return {
      games: this.games,
      moves: this.moves,
      wins: Array.from({ length: this.seats }, (_, seat) => sum(`wins.${seat}`)),
      draws: sum('draws'),
      unfinished: sum('unfinished'),
      estimates: this.catalogue.specs.flatMap((spec, place) => {
        const { id, label, unit } = spec;
        const games = this.counted[place]!;
        return games ? { id, label, unit, ...ratioInterval(this.moments[place]!, games, spec), games } : [];
      }),
      lengths: [...this.lengths].sort(([a], [b]) => a - b).map(([length, games]) => ({ length, games })),
      notable: Object.fromEntries(
        NOTABLE.flatMap((title) => (this.titles.has(title) ? [[title, this.titles.get(title)!.number]] : [])),
      ),
    };
  }
}
