/** Decides which settings get the next games. */
import type { Random } from '../../core/random.js';
import type { Sweep } from '../sweep.js';
import type { Estimate } from '../tally.js';
import { grainOf, type Target } from './aims.js';
import { Surface, type Belief, type Point, type Reading } from './surface.js';

/** For each option, the place of its value in its range. */
export type Cell = readonly number[];

/** A larger grid is sampled, beside the neighbours of the best so far. */
const MOST_CANDIDATES = 600;

/** How far a figure is from its target, in grains. A bound is aimed a grain inside, so that a second run stays within it. */
function missOf(target: Target, value: number): number {
  const grain = grainOf(target);
  const inset = Math.min(grain, (target.max - target.min) / 2);
  return Math.max(0, target.min + inset - value, value - target.max + inset) / grain;
}

export class Search {
  readonly size: number;
  private readonly played: { cell: Cell; estimates: readonly (Estimate | undefined)[] }[] = [];
  private surfaces: (Surface | undefined)[] = [];

  /** `isValid` says whether a setting's options go together. */
  constructor(
    private readonly axes: readonly Sweep[],
    private readonly targets: readonly Target[],
    private readonly isValid: (cell: Cell) => boolean,
    private readonly random: Random,
  ) {
    this.size = axes.reduce((product, { values }) => product * values.length, 1);
  }

  /** Takes in a round of games: for each setting, an estimate for each target. */
  learn(round: Search['played']): void {
    this.played.push(...round);
    this.surfaces = this.targets.map((_, index) => {
      const readings = this.readingsOf(index);
      return readings.length ? Surface.through(readings) : undefined;
    });
  }

  /** At first, settings far apart. Then each is the best on one guess at what the figures really are. */
  *next(count: number): Generator<void, Cell[], void> {
    const candidates = yield* this.candidates();
    if (!this.played.length)
      return this.farApart(
        candidates.map(({ cell }) => cell),
        count,
      );
    const bell = (): number => 2 * (this.random.fraction() + this.random.fraction() + this.random.fraction() - 1.5);
    return Array.from({ length: count }, () => {
      const misses = candidates.map(({ beliefs }) => this.miss(beliefs, bell));
      return candidates[misses.indexOf(Math.min(...misses))]!.cell;
    });
  }

  /** The settings that are expected to miss least, doubt included. */
  *best(count: number): Generator<void, Cell[], void> {
    const candidates = yield* this.candidates();
    return this.ranked(candidates).slice(0, count);
  }

  private ranked(candidates: readonly { cell: Cell; beliefs: readonly (Belief | undefined)[] }[]): Cell[] {
    return candidates
      .map(({ cell, beliefs }) => ({ cell, miss: this.miss(beliefs, () => 1) + this.miss(beliefs, () => -1) }))
      .sort((one, other) => one.miss - other.miss)
      .map(({ cell }) => cell);
  }

  /** `doubt` says how many standard deviations off each belief is taken to be. */
  private miss(beliefs: readonly (Belief | undefined)[], doubt: () => number): number {
    return beliefs.reduce((total, belief, index) => {
      const miss = belief ? missOf(this.targets[index]!, belief.mean + doubt() * Math.sqrt(belief.variance)) : 0;
      return total + miss * miss;
    }, 0);
  }

  /** A few games often show no spread at all, so each reading is given at least some of the spread of the others. */
  private readingsOf(index: number): Reading[] {
    const own = this.played.flatMap(({ cell, estimates }) => {
      const { value, low, high, games } = estimates[index] ?? {};
      if (value === undefined) return [];
      const error = ((high ?? value) - (low ?? value)) / 4;
      return { point: this.pointOf(cell), value, games: games!, perGame: error * error * games! };
    });
    const usual = own.reduce((total, { perGame }) => total + perGame, 0) / own.length;
    return own.map(({ point, value, games, perGame }) => ({ point, value, variance: (perGame + usual) / 2 / games }));
  }

  private pointOf(cell: Cell): Point {
    return cell.map((place, axis) => place / (this.axes[axis]!.values.length - 1));
  }

  private weighed(cell: Cell): { cell: Cell; beliefs: (Belief | undefined)[] } {
    return { cell, beliefs: this.surfaces.map((surface) => surface?.at(this.pointOf(cell))) };
  }

  private *candidates(): Generator<void, ReturnType<Search['weighed']>[], void> {
    const { axes, size, random } = this;
    const cellAt = (number: number): Cell =>
      axes.map(
        ({ values }, axis) =>
          Math.floor(number / axes.slice(0, axis).reduce((product, own) => product * own.values.length, 1)) %
          values.length,
      );
    const near = (cell: Cell): Cell =>
      cell.map((place, axis) =>
        Math.max(0, Math.min(axes[axis]!.values.length - 1, place + random.pick([-2, -1, 0, 0, 0, 1, 2]))),
      );
    const leaders = this.ranked(this.played.map(({ cell }) => this.weighed(cell))).slice(0, 10);
    const cells = Array.from({ length: Math.min(size, MOST_CANDIDATES) }, (_, number) => {
      if (size <= MOST_CANDIDATES) return cellAt(number);
      return leaders.length && number % 3 ? near(random.pick(leaders)) : cellAt(random.below(size));
    });
    const found = [];
    for (const cell of new Map([...leaders, ...cells].map((own) => [`${own}`, own])).values()) {
      if (this.isValid(cell)) found.push(this.weighed(cell));
      yield;
    }
    return found;
  }

  private farApart(cells: readonly Cell[], count: number): Cell[] {
    const apart = (one: Cell, other: Cell): number =>
      this.pointOf(one).reduce((total, at, axis) => total + Math.abs(at - this.pointOf(other)[axis]!), 0);
    const chosen = cells.length ? [this.random.pick(cells)] : [];
    while (chosen.length && chosen.length < count) {
      const gaps = cells.map((cell) => Math.min(...chosen.map((own) => apart(cell, own))));
      const widest = Math.max(...gaps);
      chosen.push(widest ? cells[gaps.indexOf(widest)]! : chosen[chosen.length % cells.length]!);
    }
    return chosen;
  }
}
