/** Figures as plain text, for a terminal or a post. */
import { isTested } from './catalogue.js';
import type { Column } from './columns.js';
import { formatChange, formatRange, formatValue } from './format.js';
import type { Section } from './measures.js';

export const NOISE_KEY = '* beyond noise, allowing for the number of figures compared.';

/** The sections of several variants as one list, with every figure that any of them has. */
export function mergeSections(lists: readonly (readonly Section[])[]): Section[] {
  const merged = new Map<string, Section>();
  for (const section of lists.flat()) {
    const known = merged.get(section.id) ?? { ...section, specs: [] };
    const ids = new Set(known.specs.map(({ id }) => id));
    const fresh = section.specs.filter(({ id }) => !ids.has(id));
    const fair = known.fair === section.fair ? known.fair : undefined;
    merged.set(section.id, { ...known, fair, specs: [...known.specs, ...fresh] });
  }
  return [...merged.values()];
}

function aligned(rows: readonly (readonly string[])[]): string {
  const widths = rows[0]!.map((_, at) => Math.max(...rows.map((row) => (row.length > 1 ? row[at]!.length : 0))));
  const line = (row: readonly string[]): string => row.map((cell, at) => cell.padEnd(widths[at]!)).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

function cellOf({ figures, changes }: Column, id: string, brief: boolean): string {
  const estimate = figures.estimates.find((own) => own.id === id);
  if (!estimate) return '';
  const value = formatValue(estimate.value, estimate.unit).padStart(6);
  if (!brief) return `${value} (${formatRange(estimate)})`;
  const margin = Math.max(estimate.value - (estimate.low ?? NaN), (estimate.high ?? NaN) - estimate.value);
  const mark = changes?.find((own) => own.id === id)?.beyondNoise ? '*' : '';
  return `${value}${Number.isNaN(margin) ? '' : ` ±${formatValue(margin, estimate.unit).replace('%', '')}`}${mark}`;
}

function changeOf({ changes }: Column, id: string): string {
  const change = changes?.find((own) => own.id === id);
  return change ? `${formatChange(change)}${change.beyondNoise ? ' *' : ''}` : '';
}

/** The main figures. Those by week or by hex are too many for it, and are in the JSON and the CSV. */
export function toTable(sections: readonly Section[], columns: readonly Column[]): string {
  const brief = columns.length > 2 || !!columns[0]?.changes;
  const compared = brief ? undefined : columns.find(({ changes }) => changes);
  const cells = (id: string): string[] => [
    ...columns.map((column) => cellOf(column, id, brief)),
    ...(compared ? [changeOf(compared, id)] : []),
  ];
  const body = sections.filter(isTested).flatMap(({ title, specs }) => {
    const rows = specs.map(({ id, label }) => [`  ${label}`, ...cells(id)]).filter((row) => row.slice(1).some(Boolean));
    return rows.length ? [[title], ...rows] : [];
  });
  const table = aligned([['', ...columns.map(({ name }) => name), ...(compared ? ['Change'] : [])], ...body]);
  const key = brief ? '± is the wider side of the 95% interval.' : 'In brackets: the 95% interval.';
  return `${table}\n\n${key}${columns.some(({ changes }) => changes) ? ` ${NOISE_KEY}` : ''}`;
}
