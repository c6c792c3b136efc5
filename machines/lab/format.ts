/** Figures in words, the same in the page and on the command line. */
import type { Interval } from './statistics.js';

type Shown = Interval & { readonly unit: 'share' | 'number' };

export function formatValue(value: number, unit: Shown['unit']): string {
  const size = Math.abs(value);
  const text = unit === 'share' ? `${(100 * size).toFixed(1)}%` : size.toFixed(size >= 100 ? 0 : size >= 10 ? 1 : 2);
  return value < 0 && /[1-9]/.test(text) ? `-${text}` : text;
}

export const formatRange = ({ low, high, unit }: Shown): string =>
  low === null || high === null ? 'too few games' : `${formatValue(low, unit)} to ${formatValue(high, unit)}`;

/** A difference between shares is in percentage points. */
export function formatChange(change: Shown): string {
  const signed = (value: number): string =>
    formatValue(value, change.unit)
      .replace('%', '')
      .replace(/^(?=[0.]*[1-9])/, '+');
  const range = change.low === null || change.high === null ? '' : ` (${signed(change.low)} to ${signed(change.high)})`;
  return `${signed(change.value)}${change.unit === 'share' ? ' pts' : ''}${range}`;
}
