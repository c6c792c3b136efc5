/** The sentence that says what changed beyond noise, or that nothing did. */
import { counted, listed } from '../core/text.js';
import { formatValue } from './format.js';
import type { Change } from './pairing.js';

const MOST_NAMED = 4;

const inSentence = (label: string): string => label.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase());

/** Figures come in order of interest, so the first few are named. */
function named(phrases: readonly string[]): string {
  const more = phrases.length - MOST_NAMED;
  return listed(more > 0 ? [...phrases.slice(0, MOST_NAMED), counted(more, 'more figure')] : phrases);
}

function nothing(changes: readonly Change[], games: number): string {
  const sentence = `Nothing changed beyond noise in ${counted(games, 'game')} on the same seeds.`;
  if (games > 1 && changes.every(({ low, high }) => !low && !high))
    return `${sentence} Every figure came out exactly the same.`;
  const wins = changes.filter(({ id, high }) => /^wins\.\d/.test(id) && high !== null);
  const hidden = Math.max(0, ...wins.flatMap(({ low, high }) => [-low!, high!]));
  return hidden > 0.01
    ? `${sentence} A seat's wins could still have moved by up to ${Math.min(100, Math.ceil(100 * hidden))} points.`
    : sentence;
}

export function comparisonVerdict(changes: readonly Change[], games: number): string {
  const phrases = changes
    .filter(({ beyondNoise }) => beyondNoise)
    .map(
      ({ label, from, to, unit }) => `${inSentence(label)} (${formatValue(from, unit)} to ${formatValue(to, unit)})`,
    );
  if (!phrases.length) return nothing(changes, games);
  return `Changed beyond noise in ${counted(games, 'game')} on the same seeds: ${named(phrases)}.`;
}

export function sweepVerdict(
  option: string,
  steps: readonly { readonly value: unknown; readonly changes: readonly Change[] }[],
  games: number,
): string {
  const all = steps.flatMap(({ value, changes }) => changes.map((change) => ({ ...change, at: value })));
  const moved = new Set(all.filter(({ beyondNoise }) => beyondNoise).map(({ id }) => id));
  if (!moved.size) return nothing(all, games);
  const phrases = [...new Set(all.map(({ id }) => id))]
    .filter((id) => moved.has(id))
    .map((id) => {
      const own = all.filter((change) => change.id === id);
      const values = own.map(({ to }) => to);
      const ends = own.filter((_, at) => [Math.min, Math.max].some((end) => at === values.indexOf(end(...values))));
      return `${inSentence(own[0]!.label)} (${ends.map(({ to, unit, at }) => `${formatValue(to, unit)} at ${at}`).join(', ')})`;
    });
  return `Changed beyond noise with ${option}, in ${counted(games, 'game')} at each value: ${named(phrases)}.`;
}
