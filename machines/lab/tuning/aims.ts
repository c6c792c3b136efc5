/** What a designer asks of a tuning: the options to vary, and the figures to aim at. */
import { GameError } from '../../core/errors.js';
import type { Declarations } from '../../core/options.js';
import { isFields } from '../../core/resolve-options.js';
import { nearest, shown, tidy } from '../../core/text.js';
import { formatValue } from '../format.js';
import { LAB_LIMITS } from '../limits.js';
import type { Spec } from '../measures.js';
import { checkSweep, readSweep, type Sweep, type SweptValue } from '../sweep.js';

/** Two numbers are the ends of a range, and any other list is the values themselves. Text is as for a sweep: `10..50:10`. */
export type Range =
  string | readonly SweptValue[] | { readonly min: number; readonly max: number; readonly step?: number };

/** A value to hit, with shares from 0 to 1; or bounds; or text such as `50%`, `under 15` or `55..65%`. */
export type Wish = number | string | { readonly min?: number; readonly max?: number };

export interface Target extends Pick<Spec, 'id' | 'label' | 'unit'> {
  /** The same for a value to hit. One may be infinite. */
  readonly min: number;
  readonly max: number;
}

function entriesOf(name: string, given: unknown, most: number, example: string): [string, unknown][] {
  const entries = isFields(given) ? Object.entries(given) : [];
  if (entries.length && entries.length <= most) return entries;
  throw new GameError(`"${name}" must name 1 to ${most}, as in ${example}, not ${entries.length || shown(given)}.`);
}

/** A long range is walked in steps, so that it has no more values than a sweep may. */
function stepped({ min, max, step }: Readonly<Record<string, unknown>>): string {
  const span = Math.abs(Number(max) - Number(min));
  return `${min}..${max}:${step ?? Math.max(1, Math.ceil(span / (LAB_LIMITS.sweepValues - 1)))}`;
}

export function readRanges(fields: Declarations, vary: unknown): Sweep[] {
  const axes = entriesOf('vary', vary, LAB_LIMITS.tunedOptions, '{ stamina: [5, 9] }').map(([option, given]) => {
    const ends =
      typeof given === 'string'
        ? /^\s*(-?\d+) *(?:\.{2,3}|-|to) *(-?\d+)\s*$/.exec(tidy(given))?.slice(1).map(Number)
        : given;
    const isSpan = Array.isArray(ends) && ends.length === 2 && ends.every(Number.isInteger);
    const range = isSpan ? { min: ends[0], max: ends[1] } : given;
    if (Array.isArray(range)) return checkSweep(fields, { option, values: range });
    return readSweep(fields, `${option}=${isFields(range) ? stepped(range) : range}`);
  });
  const twice = axes.find(({ option }, index) => axes.findIndex((other) => other.option === option) < index);
  if (twice) throw new GameError(`"vary" names "${twice.option}" twice.`);
  return axes;
}

const NUMBER = String.raw`(-?\d+(?:[.,]\d+)?|\.\d+) ?(%?)`;
const WISH = new RegExp(
  `^(?:(<=?|≤|under|below|at most)|(>=?|≥|over|above|at least)|=|about)? ?${NUMBER}(?: ?(?:\\.{2,3}|-|to) ?${NUMBER})?$`,
);

function boundsIn(text: string, { id, unit }: Spec): Wish {
  const [all, under, over, first, firstSign, second, secondSign] = WISH.exec(tidy(text).trim().toLowerCase()) ?? [];
  if (!all) throw new GameError(`The target for "${id}" must be like 50%, under 15 or 55..65%, not ${shown(text)}.`);
  if (unit === 'number' && (firstSign || secondSign))
    throw new GameError(`"${id}" is a count, and takes no percentage.`);
  const [from, to] = [first!, second ?? first!].map(
    (word) => Number(word.replace(',', '.')) / (firstSign || secondSign ? 100 : 1),
  );
  return { min: under ? undefined : from, max: over ? undefined : to };
}

/** A figure is named by its id or by its label. */
export function readTargets(specs: readonly Spec[], toward: unknown): Target[] {
  return entriesOf('toward', toward, LAB_LIMITS.targets, '{ "wins.0": 0.5 }').map(([name, given]) => {
    const spec = specs.find(({ id, label }) =>
      [id, label].some((own) => own.toLowerCase() === name.trim().toLowerCase()),
    );
    if (!spec)
      throw new GameError(
        `There is no figure ${shown(name)}. Did you mean "${nearest(
          name,
          specs.map(({ id }) => id),
        )}"?`,
      );
    const { id, label, unit } = spec;
    const wish = typeof given === 'string' ? boundsIn(given, spec) : given;
    const { min = -Infinity, max = Infinity } = (isFields(wish) ? wish : { min: wish, max: wish }) as Partial<Target>;
    const bounds = [min, max].filter((bound) => Math.abs(bound) !== Infinity);
    if (!bounds.length || !bounds.every(Number.isFinite) || min > max)
      throw new GameError(`The target for "${id}" must be a number, or { min, max }, not ${shown(given)}.`);
    if (unit === 'share' && bounds.some((bound) => Math.abs(bound) > 1))
      throw new GameError(`"${id}" is a share: write it as 0.5 or as 50%, not ${shown(given)}.`);
    return { id, label, unit, min, max };
  });
}

/** The least difference in a figure that a designer would care about. */
export const grainOf = ({ unit, min, max }: Target): number =>
  unit === 'share' ? 0.02 : Math.max(0.02, 0.02 * Math.abs(Number.isFinite(max) ? max : min));

export function inWords({ label, unit, min, max }: Target): string {
  const [from, to] = [min, max].map((bound) => formatValue(bound, unit).replace(/\.0+(?=%|$)/, ''));
  const wish =
    min === max
      ? from
      : min === -Infinity
        ? `at most ${to}`
        : max === Infinity
          ? `at least ${from}`
          : `${from} to ${to}`;
  return `${label}: ${wish}`;
}
