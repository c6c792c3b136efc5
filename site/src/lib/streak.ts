/** Days are dates in UTC, as `2026-12-25`. */

const DAY = 24 * 60 * 60 * 1000;

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 'yyyy-mm-dd'.length);

/** The days in a row up to today, or up to yesterday while today's is still to be solved. */
export function streakOf(days: readonly string[], today: string): number {
  const solved = new Set(days);
  let time = Date.parse(today) - (solved.has(today) ? 0 : DAY);
  let length = 0;
  for (; solved.has(dayOf(time)); time -= DAY) length++;
  return length;
}

export const longestStreak = (days: readonly string[]): number =>
  Math.max(0, ...days.map((day) => streakOf(days, day)));
