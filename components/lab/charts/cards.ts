/** Which charts and tables a set of figures gets. */
import type { Column } from '../../../machines/lab/columns.js';
import type { Section, Spec } from '../../../machines/lab/measures.js';
import { titled } from '../controls.js';
import { hexMap, matrix } from './heat.js';
import { pointsOf } from './marks.js';
import { bars, lengths, lines, swept, uprights, type Chart } from './plots.js';

export interface Card {
  readonly id: string;
  readonly title: string;
  readonly note?: string;
  /** The figures that it shows. */
  readonly specs: readonly Spec[];
  readonly columns: readonly Column[];
  /** Without one, the figures are a table. */
  readonly chart?: Chart;
}

export interface Shown {
  readonly sections: readonly Section[];
  readonly columns: readonly Column[];
  /** The column that the detailed charts are of. */
  readonly focused: Column;
  /** What length is counted in. */
  readonly unit: string;
}

const DETAIL = { lines, columns: uprights, grid: matrix, map: hexMap };

function sectionCards(section: Section, { columns, focused }: Shown): Card[] {
  const { id, title, note, form, fair } = section;
  const isMain = form === 'numbers' || form === 'bars';
  const specs = section.specs.filter((spec) => !isMain || columns.some((column) => pointsOf([spec], column).length));
  if (!isMain) {
    const own = columns.length > 1 ? `${title}: ${focused.name}` : title;
    return pointsOf(specs, focused).length
      ? [{ id, title: own, note, specs, columns: [focused], chart: DETAIL[form](section, focused) }]
      : [];
  }
  if (!specs.length) return [];
  const isSweep = columns.every(({ changes }) => changes);
  if (form === 'bars')
    return [{ id, title, note, specs, columns, chart: isSweep ? swept(specs, columns, fair) : bars(section, columns) }];
  if (!isSweep) return [{ id, title, note, specs, columns }];
  return specs.map((spec) => ({
    id: spec.id,
    title: spec.label,
    specs: [spec],
    columns,
    chart: swept([spec], columns),
  }));
}

export function cardsOf(shown: Shown): Card[] {
  const { sections, columns, focused, unit } = shown;
  const title = `How long games last${columns.length > 1 ? `: ${focused.name}` : ''}`;
  const histogram = { id: 'lengths', title, specs: [], columns: [focused], chart: lengths(titled(unit), focused) };
  return sections.flatMap((section) => [
    ...sectionCards(section, shown),
    ...(section.id === 'endings' && focused.figures.lengths.length ? [histogram] : []),
  ]);
}
