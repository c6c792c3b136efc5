/**
 * What one figure is likely to be at any setting, from noisy measurements at some: a Gaussian process. Settings that
 * lie close together give like figures, so each game says something about a whole neighbourhood.
 */

/** Each option's value, as a share of the way along its range. */
export type Point = readonly number[];

export interface Reading {
  readonly point: Point;
  readonly value: number;
  readonly variance: number;
}

export interface Belief {
  readonly mean: number;
  readonly variance: number;
}

/** How far along a range a figure keeps its course. The one that best foretells the readings is used. */
const REACHES = [0.2, 0.45, 1];
/** The share of a figure's spread that belongs to one setting alone, as where a rule rounds. */
const ROUGHNESS = 0.002;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export class Surface {
  /** How badly it foretold each reading from those before. */
  private error = 0;
  private readonly level: number;
  private readonly spread: number;
  /** For each reading: its row of the covariance's Cholesky factor, and how far it was from what was expected. */
  private readonly rows: { point: Point; shares: number[]; scale: number; surprise: number }[] = [];

  private constructor(
    readings: readonly Reading[],
    private readonly reach: number,
  ) {
    this.level = sum(readings.map(({ value }) => value)) / readings.length;
    const squares = readings.map(({ value, variance }) => (value - this.level) * (value - this.level) + variance);
    this.spread = (2 * sum(squares)) / readings.length || 1e-9;
    for (const { point, value, variance } of readings) {
      const shares = this.sharesAt(point);
      const expected = this.beliefFrom(shares);
      const scale = Math.sqrt(expected.variance + variance + 1e-9 * this.spread);
      this.error += Math.abs(value - expected.mean);
      this.rows.push({ point, shares, scale, surprise: (value - expected.mean) / scale });
    }
  }

  /** It needs one reading at least. */
  static through(readings: readonly Reading[]): Surface {
    return REACHES.map((reach) => new Surface(readings, reach)).sort((one, other) => one.error - other.error)[0]!;
  }

  at(point: Point): Belief {
    return this.beliefFrom(this.sharesAt(point));
  }

  /** Falls away with distance by plain arithmetic, which every engine rounds alike. */
  private likeness(one: Point, other: Point): number {
    const apart = sum(one.map((at, axis) => (at - other[axis]!) * (at - other[axis]!)));
    return this.spread * (1 / (1 + apart / (2 * this.reach * this.reach)) + (apart ? 0 : ROUGHNESS));
  }

  private sharesAt(point: Point): number[] {
    const shares: number[] = [];
    for (const row of this.rows) {
      let rest = this.likeness(point, row.point);
      for (let earlier = 0; earlier < shares.length; earlier++) rest -= shares[earlier]! * row.shares[earlier]!;
      shares.push(rest / row.scale);
    }
    return shares;
  }

  private beliefFrom(shares: readonly number[]): Belief {
    return {
      mean: this.level + sum(shares.map((share, index) => share * this.rows[index]!.surprise)),
      variance: Math.max(0, this.spread * (1 + ROUGHNESS) - sum(shares.map((share) => share * share))),
    };
  }
}
