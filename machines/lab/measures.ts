/** What a game tells the lab about itself. Each game's `figures.ts` exports one of these as `measures`. */
import type { Game, GameTypes, Result } from '../core/game.js';
import type { Seat } from '../core/seats.js';

/** One figure. Each game adds an amount and what it is out of; the figure is the one sum over the other. */
export interface Spec {
  readonly id: string;
  /** Understood on its own, in a sentence or a spreadsheet. */
  readonly label: string;
  /** A share runs from 0 to 1, and is shown as a percentage. */
  readonly unit: 'share' | 'number';
  /** Set where `add` says what the amount is out of. Otherwise each game counts once. */
  readonly ratio?: boolean;
  /** It may be below zero. */
  readonly signed?: boolean;
  /** Its place in its section's chart: a bar's or line's name, and a step, column or hex. */
  readonly row?: string;
  readonly column?: string | number;
}

/** Figures that are drawn together. */
export interface Section {
  readonly id: string;
  readonly title: string;
  readonly note?: string;
  /** Comparisons test `numbers` and `bars`; the other forms are detail. */
  readonly form: 'numbers' | 'bars' | 'lines' | 'columns' | 'grid' | 'map';
  /** What runs along the bottom of `lines`, `columns` or a `grid`. */
  readonly axis?: string;
  /** The value that a fair game would give. */
  readonly fair?: number;
  readonly specs: readonly Spec[];
}

/** Where a watcher writes down one game. */
export interface Sheet {
  /** Ignores an id that no section lists, such as a week past the end of a chart. */
  add(id: string, amount: number, outOf?: number): void;
  /** Ends a card, week or round, with a score for each seat that says who leads. */
  standing(scores: readonly number[]): void;
}

export interface Ending {
  /** The seat that went first, if the game came so far. */
  readonly first: number | undefined;
  /** In the game's own unit. */
  readonly length: number;
  /** How far the winner was ahead. It only ranks games, to find the closest. `NaN` where the game does not say who leads. */
  readonly margin: number;
}

export interface Watcher<T extends GameTypes> {
  /** Hears of each move once it is made. */
  see(seat: Seat, move: T['move'], effects: readonly T['effect'][], position: T['position']): void;
  /** There is no result if the game was stopped unfinished. */
  end(position: T['position'], result: Result<T['reason']> | undefined): Ending;
}

export interface Measures<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** What length is counted in, as a plural. */
  readonly unit: string;
  /** What going first and leading mean in this game, as sentences. */
  readonly first: string;
  readonly leads: string;
  /** Each way to end, in words that follow "Ends". */
  readonly endings: Readonly<Record<string, string>>;
  sections(options: T['options'], seats: readonly string[]): Section[];
  watch(options: T['options'], sheet: Sheet): Watcher<T>;
}

/** A seat's part of a win: a shared one is split. */
export const winShare = (result: Result | undefined, seat: number | undefined): number =>
  seat !== undefined && result?.winners.includes(seat) ? 1 / result.winners.length : 0;

/** How far the highest score is above the next. */
export function gapAtTop(scores: readonly number[]): number {
  const [best = 0, next = 0] = [...scores].sort((a, b) => b - a);
  return best - next;
}

/** For a game that brings no measures: what can be told from moves and results alone. */
function plainMeasures<T extends GameTypes>(game: Game<T>): Measures<T> {
  return {
    game,
    unit: 'moves',
    first: 'First is the seat that made the first move.',
    leads: '',
    endings: {},
    sections: () => [],
    watch() {
      let first: number | undefined;
      let length = 0;
      return {
        see(seat) {
          length++;
          if (seat !== 'chance') first ??= seat;
        },
        end: () => ({ first, length, margin: NaN }),
      };
    },
  };
}

/** A game's own measures, if they are among the `known`. */
export const measuresFor = <T extends GameTypes>(
  known: readonly { readonly game: object }[],
  game: Game<T>,
): Measures<T> => (known.find((own) => own.game === game) as Measures<T> | undefined) ?? plainMeasures(game);

/** 1, 2, … up to `count`. */
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

/** Specs in short. `more` gives each its place in the chart. */
export const share = (id: string, label: string, more?: Partial<Spec>): Spec => ({ id, label, unit: 'share', ...more });
export const mean = (id: string, label: string, more?: Partial<Spec>): Spec => ({ id, label, unit: 'number', ...more });
