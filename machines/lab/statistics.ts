/** Running sums, and the 95% intervals that come from them. Games are independent; what happens in one is not. */

const Z = 1.959964;
const SMALL_T = [12.706, 4.303, 3.182, 2.776, 2.571];

/** Student's t at 97.5%: from a table where it is steep, then by Fisher's series, which is right to 0.002. */
export function studentT(freedom: number): number {
  return SMALL_T[freedom - 1] ?? Z + (2.37227 + (2.8225 + (2.5559 + 1.59 / freedom) / freedom) / freedom) / freedom;
}

export interface Interval {
  readonly value: number;
  /** The ends of the 95% interval, or `null` where one game is too few to give any. */
  readonly low: number | null;
  readonly high: number | null;
}

/** The sums and products of a few numbers that each game gives. */
export class Moments {
  readonly sums: Float64Array;
  private readonly products: Float64Array;

  constructor(private readonly size: number) {
    this.sums = new Float64Array(size);
    this.products = new Float64Array(size * size);
  }

  add(numbers: readonly number[]): void {
    for (let i = 0; i < this.size; i++) {
      this.sums[i]! += numbers[i]!;
      for (let j = 0; j < this.size; j++) this.products[i * this.size + j]! += numbers[i]! * numbers[j]!;
    }
  }

  /** The sum over games of the square of this mix of their numbers. */
  squares(weights: readonly number[]): number {
    let total = 0;
    let scale = 0;
    this.products.forEach((product, at) => {
      const term = weights[Math.floor(at / this.size)]! * weights[at % this.size]! * product;
      total += term;
      scale += Math.abs(term);
    });
    // What is left when large terms cancel is rounding.
    return total > scale * 1e-13 ? total : 0;
  }
}

/** Wilson's interval, which stays honest near 0 and 1 and for few games. */
export function wilson(share: number, trials: number): Interval {
  const weight = (Z * Z) / trials;
  const middle = (share + weight / 2) / (1 + weight);
  const half = (Z * Math.sqrt((share * (1 - share) + weight / 4) / trials)) / (1 + weight);
  return { value: share, low: share ? middle - half : 0, high: share < 1 ? middle + half : 1 };
}

/** `squares` is the sum of each game's squared influence on the value. */
export function around(value: number, squares: number, games: number): Interval {
  if (games < 2) return { value, low: null, high: null };
  const half = studentT(games - 1) * Math.sqrt((squares * games) / (games - 1));
  return { value, low: value - half, high: value + half };
}

/** One sum over another, by the delta method. `games` is how many gave anything to count. */
export function ratioInterval(
  moments: Moments,
  games: number,
  { unit, signed }: { readonly unit: 'share' | 'number'; readonly signed?: boolean },
): Interval {
  const [amount = 0, outOf = 0] = moments.sums;
  const value = amount / outOf;
  const interval = around(value, moments.squares([1 / outOf, -value / outOf]), games);
  if (unit === 'share' && !signed) {
    const onceAGame = outOf === games;
    const spread = interval.high === null ? 0 : (interval.high - value) / Z;
    // Many counts in one game are worth as many independent trials as would give the same spread.
    return wilson(value, onceAGame || !spread ? games : Math.min(outOf, (value * (1 - value)) / (spread * spread)));
  }
  return signed || interval.low === null ? interval : { ...interval, low: Math.max(0, interval.low) };
}
