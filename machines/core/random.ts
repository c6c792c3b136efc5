import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { GameError } from './errors.js';
import { LIMITS } from './limits.js';
import { sha256 } from './sha256.js';
import { shown } from './text.js';

/** A number and its digits as text are the same seed. */
export type Seed = string | number;

/** The 128 bits that a seed comes to. */
export type Key = readonly number[];

/** With no seed, a fresh key from the platform's secure source. */
export function keyOf(seed?: Seed): Key {
  if (seed === undefined) return [...crypto.getRandomValues(new Int32Array(4))];
  if (typeof seed === 'string' ? seed.length > LIMITS.seedLength : !Number.isFinite(seed)) {
    throw new GameError(
      `The seed must be a number or text of at most ${LIMITS.seedLength} characters, not ${shown(seed)}.`,
    );
  }
  return sha256(String(seed)).slice(0, 4);
}

/** Spreads every bit of a word over all of them, so that neighbouring counts give unrelated draws. */
function scatter(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The draws that belong to one key, one kind and one count: nothing else bears on them. */
export class Random {
  /** Made at the first draw, since most of a bot's moves need none. */
  private generator: RandomGenerator | undefined;

  constructor(
    private readonly key: Key,
    private readonly kind = '',
    private readonly count = 0,
  ) {}

  /** A whole number from 0 to `size - 1`. */
  below(size: number): number {
    const generator = (this.generator ??= this.begin());
    // The last, incomplete run of `size` values would favour small numbers.
    const limit = 2 ** 32 - (2 ** 32 % size);
    let value: number;
    do value = generator.next() + 2 ** 31;
    while (value >= limit);
    return value % size;
  }

  /** From 0 up to but not including 1. */
  fraction(): number {
    return this.below(2 ** 30) / 2 ** 30;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  private begin(): RandomGenerator {
    let word = scatter(this.count + 1);
    for (let index = 0; index < this.kind.length; index++) word = scatter(word ^ this.kind.charCodeAt(index));
    return xoroshiro128plusFromState(this.key.map((part) => (word = scatter(word ^ part))));
  }
}
