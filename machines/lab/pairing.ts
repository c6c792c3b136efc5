/**
 * Two variants on the same seeds. If they were alike, swapping the two games of any seed would make no difference.
 * So we swap at random, many times over, and note the largest difference that luck alone makes in any figure:
 * a change counts only if it beats that 19 times in 20 (Westfall and Young's max-T). This allows for looking at
 * many figures that move together, and needs only running sums.
 */
import { keyOf, Random } from '../core/random.js';
import { isTested, type Catalogue } from './catalogue.js';
import type { Spec } from './measures.js';
import type { Sample } from './observer.js';
import { around, Moments, type Interval } from './statistics.js';

const SHUFFLES = 399;
const LEVEL = 0.05;
const SHUFFLE_KEY = /* @__PURE__ */ keyOf('shuffles');

/** `value`, `low` and `high` are of the difference, `to` less `from`. */
export interface Change extends Interval {
  readonly id: string;
  readonly label: string;
  readonly unit: 'share' | 'number';
  readonly from: number;
  readonly to: number;
  /** The chance of so large a change in any figure at all, were the variants alike. */
  readonly p: number;
  readonly beyondNoise: boolean;
}

/** For each shuffle, -1 if it swaps this seed's games and otherwise 1. */
export function swapsOf(number: number): Int8Array {
  const random = new Random(SHUFFLE_KEY, 'swap', number);
  let bits = 0;
  return new Int8Array(SHUFFLES).map((_, shuffle) => {
    bits = shuffle % 30 ? bits >> 1 : random.below(2 ** 30);
    return bits & 1 ? 1 : -1;
  });
}

class PairedFigure {
  private readonly moments = new Moments(4);
  private readonly amounts = new Float64Array(SHUFFLES);
  private readonly outOfs = new Float64Array(SHUFFLES);
  private games = 0;

  constructor(
    private readonly spec: Spec,
    private readonly from: number,
    private readonly to: number,
  ) {}

  add({ values: before }: Sample, { values: after }: Sample, swaps: Int8Array): void {
    const numbers = [before[this.from]!, before[this.from + 1]!, after[this.to]!, after[this.to + 1]!] as const;
    if (!numbers[1] && !numbers[3]) return;
    this.games++;
    this.moments.add(numbers);
    const amount = numbers[2] - numbers[0];
    const outOf = numbers[3] - numbers[1];
    if (amount) for (let at = 0; at < SHUFFLES; at++) this.amounts[at]! += swaps[at]! * amount;
    if (outOf) for (let at = 0; at < SHUFFLES; at++) this.outOfs[at]! += swaps[at]! * outOf;
  }

  /** The difference and its size against noise. Raises `luck` to that of each shuffle. */
  weigh(luck: Float64Array): (Omit<Change, 'p' | 'beyondNoise'> & { size: number }) | undefined {
    const [amountFrom = 0, outOfFrom = 0, amountTo = 0, outOfTo = 0] = this.moments.sums;
    if (!outOfFrom || !outOfTo) return undefined;
    const pooled = (amountFrom + amountTo) / (outOfFrom + outOfTo);
    const noise = Math.sqrt(this.moments.squares([-1, pooled, 1, -pooled]));
    const sizeOf = (amount: number, outOf: number): number => (noise ? Math.abs(amount - pooled * outOf) / noise : 0);
    luck.forEach((most, at) => (luck[at] = Math.max(most, sizeOf(this.amounts[at]!, this.outOfs[at]!))));

    const from = amountFrom / outOfFrom;
    const to = amountTo / outOfTo;
    const squares = this.moments.squares([-1 / outOfFrom, from / outOfFrom, 1 / outOfTo, -to / outOfTo]);
    const { id, label, unit } = this.spec;
    const size = sizeOf(amountTo - amountFrom, outOfTo - outOfFrom);
    return { id, label, unit, from, to, ...around(to - from, squares, this.games), size };
  }
}

/** The figures that two variants share, game by game. */
export class Pairing {
  readonly figures: PairedFigure[];

  constructor(from: Catalogue, to: Catalogue) {
    this.figures = to.sections
      .filter(isTested)
      .flatMap(({ specs }) => specs)
      .filter(({ id }) => from.places.has(id))
      .map((spec) => new PairedFigure(spec, 2 * from.places.get(spec.id)!, 2 * to.places.get(spec.id)!));
  }

  add(from: Sample, to: Sample, swaps: Int8Array): void {
    for (const figure of this.figures) figure.add(from, to, swaps);
  }
}

/** The changes in each pairing. One allowance covers them all, so a long sweep raises no more false alarms. */
export function changesOf(pairings: readonly Pairing[]): Change[][] {
  const luck = new Float64Array(SHUFFLES);
  const weighed = pairings.map(({ figures }) => figures.flatMap((figure) => figure.weigh(luck) ?? []));
  return weighed.map((changes) =>
    changes.map(({ size, ...change }) => {
      const p = (1 + luck.filter((most) => most >= size - 1e-9).length) / (SHUFFLES + 1);
      return { ...change, p, beyondNoise: p <= LEVEL };
    }),
  );
}
