/** Figures as cards of charts and tables, for bots' games and for people's. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { oneLine } from '../../../machines/core/seats.js';
import { counted } from '../../../machines/core/text.js';
import { isTested } from '../../../machines/lab/catalogue.js';
import { variantName, type Column } from '../../../machines/lab/columns.js';
import { toCsv } from '../../../machines/lab/csv.js';
import { formatChange, formatRange } from '../../../machines/lab/format.js';
import type { Section, Spec } from '../../../machines/lab/measures.js';
import { NOISE_KEY } from '../../../machines/lab/table.js';
import { button } from '../../theme/button.js';
import type { Bench } from '../bench.js';
import { cardsOf, type Card, type Shown } from '../charts/cards.js';
import { toSvg } from '../charts/draw.js';
import { pointsOf, valueText } from '../charts/marks.js';
import { picker } from '../controls.js';
import { download } from '../../storage/download.js';
import { copyButton } from './copying.js';

export function shownOf(bench: Bench, sections: readonly Section[], columns: readonly Column[]): Shown {
  const usual = columns.find(({ name }) => name === 'People') ?? columns.at(-1)!;
  const focused = columns.find(({ name }) => name === bench.focused) ?? usual;
  return { sections, columns, focused, unit: bench.kit.measures.unit };
}

function cell(spec: Spec, column: Column, withChange: boolean): TemplateResult {
  const [point] = pointsOf([spec], column);
  const change = column.changes?.find(({ id }) => id === spec.id);
  if (!point) return html`<td>–</td>`;
  return html`<td class=${change?.beyondNoise ? 'moved' : ''}>
    <b>${valueText(point)}${change?.beyondNoise ? ' *' : ''}</b><small>${formatRange(point)}</small>
    ${withChange && change ? html`<small>${formatChange(change)}</small>` : nothing}
  </td>`;
}

const table = (specs: readonly Spec[], columns: readonly Column[], withChange = false): TemplateResult =>
  html`<table class="figures">
    <thead class=${columns.length > 1 ? '' : 'unseen'}>
      <tr>
        <th scope="col"><span class="unseen">Figure</span></th>
        ${columns.map(({ name }) => html`<th scope="col">${name}</th>`)}
      </tr>
    </thead>
    ${specs.map(
      (spec) =>
        html`<tr>
          <th scope="row">${spec.label}</th>
          ${columns.map((column) => cell(spec, column, withChange))}
        </tr>`,
    )}
  </table>`;

function saveSvg({ game }: Bench, name: string, cards: readonly Card[]): void {
  const played = [...new Set(cards.flatMap(({ columns }) => columns))].map(
    ({ name, players, seed, figures }) =>
      `${name}: ${variantName(game, figures.options)}; ${counted(figures.games, 'game')}, ${players}${seed ? `, seed ${oneLine(seed)}` : ''}.`,
  );
  const charts = cards.flatMap(({ title, chart }) => (chart ? { title, chart } : []));
  download(
    `${game.id}-${name}.svg`,
    'image/svg+xml',
    toSvg(charts, `${game.title}. ${played.join(' ')} Intervals are 95%.`),
  );
}

/** A chart in words: all its figures, or the highest where there are many. */
function described({ title, specs, columns }: Card): string {
  const parts = columns.map((column) => {
    const points = pointsOf(specs, column);
    const few = points.length > 8 ? points.sort((a, b) => b.value - a.value).slice(0, 3) : points;
    const words = few.map((point) => `${point.label} ${valueText(point)}`).join(', ');
    return words && `${column.name}${few.length < points.length ? ', highest' : ''}: ${words}.`;
  });
  return `${title}. ${parts.join(' ')}`.trim();
}

const card = (bench: Bench, own: Card): TemplateResult =>
  html`<div class="card">
    <div class="head">
      <b>${own.title}</b>
      ${own.chart && button('SVG', () => saveSvg(bench, own.id, [own]), { class: 'small', label: `Save as SVG: ${own.title}` })}
    </div>
    ${own.chart ? html`<monkey-lab-chart .chart=${own.chart} label=${described(own)}></monkey-lab-chart>` : table(own.specs, own.columns)}
    ${own.note && html`<p class="muted">${own.note}</p>`}
  </div>`;

export function focusPicker(bench: Bench, { columns, focused }: Shown): unknown {
  const focus = (name: string): void => bench.look({ focused: name });
  return columns.length > 1
    ? picker(
        'Details of',
        columns.map(({ name }) => name),
        focused.name,
        focus,
      )
    : nothing;
}

export function exportButtons(bench: Bench, shown: Shown): TemplateResult {
  const { game } = bench;
  const csv = (): string => toCsv(shown.columns.map((column) => ({ game, column })));
  return html`<div class="row">
    ${
      // The mark tells a spreadsheet that the file is UTF-8.
      button('Save CSV', () => download(`${game.id}-figures.csv`, 'text/csv', `\ufeff${csv()}`))
    }
    ${button('Save charts as SVG', () => saveSvg(bench, 'charts', cardsOf(shown)))} ${copyButton(bench, 'CSV', csv)}
  </div>`;
}

export function figures(bench: Bench, shown: Shown): unknown {
  const { sections, columns, focused } = shown;
  return guard([columns, focused], () => {
    const main = sections.filter(isTested).flatMap(({ specs }) => specs);
    const given = main.filter((spec) => columns.some((column) => pointsOf([spec], column).length));
    return html`<p class="muted">
        Whiskers, bands and small print are 95% intervals. A dashed line marks an even share.
        ${columns.some(({ changes }) => changes) ? NOISE_KEY : ''}
      </p>
      <div class="cards">
        ${repeat(
          cardsOf(shown),
          ({ id }) => id,
          (own) => card(bench, own),
        )}
      </div>
      <details class="card">
        <summary>The main figures as one table</summary>
        <div class="scroll" tabindex="0" role="group" aria-label="The main figures">${table(given, columns, true)}</div>
      </details>`;
  });
}
