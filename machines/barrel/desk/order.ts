/** The order in which the lines of a list happened, and the dates that look mistyped. */
import { GameError } from '../../core/errors.js';
import { DAY, isoDate, WEEK } from './dates.js';
import { remark, type Remark } from './remark.js';
import { CHECK } from './words.js';

const LONGEST_SILENCE = 12 * WEEK;

export interface Stamp {
  readonly line: number;
  readonly time: number;
  /** A time of day was given. */
  readonly timed: boolean;
}

const dayOf = ({ time }: Stamp): number => Math.floor(time / DAY);

const neighbours = (stamps: readonly Stamp[]): [Stamp, Stamp][] =>
  stamps.slice(1).map((stamp, index) => [stamps[index]!, stamp]);

const doubt = ({ line, time }: Stamp, reason: string): Remark => remark(line, isoDate(time), reason);

/** By date. Within a day by the clock where every line has one, and otherwise as written. */
export function inOrder<Line extends Stamp>(written: readonly Line[]): { posts: Line[]; warnings: Remark[] } {
  const untimed = new Set(written.filter(({ timed }) => !timed).map(dayOf));
  const compare = (one: Stamp, other: Stamp): number =>
    dayOf(one) - dayOf(other) || (untimed.has(dayOf(one)) ? 0 : one.time - other.time);
  const pairs = neighbours(written);
  const newestFirst = pairs.some((pair) => compare(...pair) > 0) && pairs.every((pair) => compare(...pair) >= 0);
  const tie = newestFirst && pairs.find((pair) => !compare(...pair));
  if (tie) {
    throw new GameError(
      `The list runs from newest to oldest, so the order of lines ${tie[0].line} and ${tie[1].line} is ambiguous. Put the oldest first.`,
    );
  }
  const posts = written.toSorted(compare);
  const silences = neighbours(posts)
    .filter(([before, after]) => after.time - before.time > LONGEST_SILENCE)
    .map(([before, after]) =>
      doubt(after, CHECK.silence(Math.floor((after.time - before.time) / WEEK), before.line, isoDate(before.time))),
    );
  const strays = pairs
    .filter(([above, below]) => !newestFirst && above.time - below.time > WEEK)
    .map(([above, below]) => doubt(below, CHECK.outOfOrder(above.line, isoDate(above.time))));
  return { posts, warnings: [...silences, ...strays] };
}
