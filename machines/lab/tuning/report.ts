import { counted, listed } from '../../core/text.js';
import { formatRange, formatValue } from '../format.js';
import type { SweptValue } from '../sweep.js';
import type { Estimate } from '../tally.js';
import { grainOf, type Target } from './aims.js';

/** One of the best settings, as it did on seeds that the search never saw. */
export interface Candidate {
  /** The options that were varied, by their dotted names. */
  readonly setting: Record<string, SweptValue>;
  /** All that differ from the defaults, ready for `createMatch`. */
  readonly options: Record<string, unknown>;
  readonly games: number;
  /** For each target that any game gave a figure for, with its 95% interval. */
  readonly estimates: (Estimate & { readonly met: boolean })[];
  /** It met every target. */
  readonly reached: boolean;
}

export interface Tuned {
  readonly game: string;
  readonly seed: string;
  /** How many were played in all. */
  readonly games: number;
  /** How many settings the ranges hold. */
  readonly settings: number;
  /** Up to three, the best first. */
  readonly best: Candidate[];
  /** Whether the best met every target. */
  readonly reached: boolean;
  readonly verdict: string;
}

/** A bound is met by the figure itself. A value to hit is met if it lies within the margin, or within a grain. */
export function isMet(target: Target, { value, low, high }: Estimate): boolean {
  const { min, max } = target;
  if (min < max) return value >= min && value <= max;
  return Math.abs(value - min) <= grainOf(target) || ((low ?? value) <= min && min <= (high ?? value));
}

/** In grains. A target with no figure is as far off as can be. */
export const distanceOf = (targets: readonly Target[], { estimates }: Candidate): number =>
  targets.reduce((total, target) => {
    const value = estimates.find(({ id }) => id === target.id)?.value;
    const miss = value === undefined ? 1e6 : Math.max(0, target.min - value, value - target.max) / grainOf(target);
    return total + miss * miss;
  }, 0);

export const settingInWords = (setting: Candidate['setting']): string =>
  Object.entries(setting)
    .map(([name, value]) => `${name}=${value}`)
    .join(', ');

export const figureInWords = (estimate: Estimate): string =>
  `${formatValue(estimate.value, estimate.unit)} (${formatRange(estimate)})`;

export function verdictOn(targets: readonly Target[], { setting, estimates, games, reached }: Candidate): string {
  const figures = targets.map(({ id, label }) => {
    const estimate = estimates.find((own) => own.id === id);
    return `“${label}” ${estimate ? figureInWords(estimate) : 'no figure at all'}`;
  });
  const aim = targets.length > 1 ? 'all the targets' : 'the target';
  const found = `in ${counted(games, 'fresh game')} it gave ${listed(figures)}.`;
  if (reached) return `${settingInWords(setting)} reaches ${aim}: ${found}`;
  return `No setting that was found reaches ${aim}. The nearest is ${settingInWords(setting)}: ${found} Widen the ranges, or vary another option.`;
}
