import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { attempt, GameError } from '../../../machines/core/errors.js';
import { listed, shown } from '../../../machines/core/text.js';
import { valueAt, withValue } from '../../../machines/lab/sweep.js';
import { choices, complaint, valueOf } from '../controls.js';
import type { Draft } from '../draft.js';
import { readCells } from './cells.js';
import { readNumber } from './form.js';
import { readGrid, writeGrid, type Filled, type GridShape } from './grid-text.js';
import { textForm } from './text-form.js';

export interface Grid extends GridShape {
  /** It starts with its editor's title. */
  readonly id: string;
  readonly title: string;
  readonly note?: string;
  /** A cell's option, and its place in that if it is a list. */
  at(row: number, column: number): readonly [path: string, item?: number];
}

/** One number for everybody stands for each item of its list. */
const itemOf = (value: unknown, item: number | undefined): unknown =>
  item !== undefined && Array.isArray(value) ? value[item] : value;

function filled(draft: Draft, grid: Grid, cells: readonly Filled[]): object {
  return cells.reduce((options, { row, column, text }) => {
    const [path, item] = grid.at(row, column);
    const option = draft.option(path);
    const isChoice = option.kind === 'list' && option.item.kind === 'choice';
    // A spreadsheet may show a whole number with decimals.
    const value = isChoice ? text.toUpperCase() : readNumber(text.replace(/(?<=\d)[.,]0{1,2}$/, ''));
    if (option.kind !== 'list') return withValue(options, path, value);
    const old = valueAt(options, path) ?? option.default;
    const items = Array.from({ length: option.max }, (_, at) => (at === item ? value : itemOf(old, at)));
    return withValue(options, path, option.orOne && new Set(items).size === 1 ? value : items);
  }, draft.options);
}

/** Names the columns of the text in the grid's form that were not used. */
function unused({ present: { typed } }: Draft, grid: Grid): string | undefined {
  const pasted = typed?.form === grid.id ? attempt(() => readGrid(grid, typed.text)) : undefined;
  if (!pasted || pasted instanceof GameError || !pasted.passedOver.length) return undefined;
  return `Not used: the ${pasted.passedOver.length > 1 ? 'columns' : 'column'} ${listed(pasted.passedOver.map((name) => shown(name)))}.`;
}

/** A block of cells pasted into one cell spreads from there, as in a spreadsheet. */
function spread(draft: Draft, grid: Grid, top: number, left: number, event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text') ?? '';
  if (!/[\t\n]/.test(text.trim())) return;
  event.preventDefault();
  draft.endGesture();
  draft.type(grid.id, text, () => {
    const cells = readCells(text).flatMap((line, down) =>
      line.map((cell, across) => ({ row: top + down, column: left + across, text: cell })),
    );
    const fits = cells.every(({ row, column }) => row < grid.rows.length && column < grid.columns.length);
    return filled(draft, grid, fits && !/[a-z]/i.test(text) ? cells : readGrid(grid, text).cells);
  });
  if (!draft.present.typed?.fault && !unused(draft, grid)) draft.replace(draft.options, grid.id);
}

function cell(draft: Draft, grid: Grid, row: number, column: number): TemplateResult {
  const [path, item] = grid.at(row, column);
  const option = draft.option(path);
  const own = option.kind === 'list' ? option.item : option;
  const value = itemOf(draft.value(path), item);
  const usual = itemOf(option.default, item);
  const name = `${grid.title}: ${grid.rows[row]}, ${grid.columns[column]}`;
  const fits = own.kind === 'choice' ? own.values.includes(value as string) : !draft.faultAt(path);
  const invalid = fits ? nothing : 'true';
  const take = (event: Event): void =>
    draft.replace(filled(draft, grid, [{ row, column, text: valueOf(event) }]), name);
  return html`<td class=${value === usual ? '' : 'changed'} title=${value === usual ? nothing : `was ${usual}`}>
    ${
      own.kind === 'choice'
        ? html`<select aria-label=${name} aria-invalid=${invalid} @change=${take}>
            ${choices(fits ? own.values : [String(value), ...own.values], value)}
          </select>`
        : html`<input
            type="text"
            inputmode="numeric"
            aria-label=${name}
            aria-invalid=${invalid}
            .value=${live(String(value))}
            @input=${take}
            @paste=${(event: ClipboardEvent) => spread(draft, grid, row, column, event)}
          />`
    }
  </td>`;
}

export function gridEditor(draft: Draft, grid: Grid): TemplateResult {
  const { id, title, note, corner, rows, columns } = grid;
  const paths = new Set(rows.flatMap((_, row) => columns.map((_, column) => grid.at(row, column)[0])));
  const valueIn = (row: number, column: number): unknown => {
    const [path, item] = grid.at(row, column);
    return itemOf(draft.value(path), item);
  };
  return html`<div class="card split">
    <div>
      <table class="cells">
        <caption>
          ${title}
        </caption>
        <tr>
          ${[corner, ...columns].map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
        ${rows.map(
          (name, row) =>
            html`<tr>
              <th scope="row">${name}</th>
              ${columns.map((_, column) => cell(draft, grid, row, column))}
            </tr>`,
        )}
      </table>
      ${[...paths].map((path) => complaint(draft.faultAt(path)))} ${note && html`<p class="muted">${note}</p>`}
    </div>
    ${textForm(draft, {
      id,
      label: `${title} as text`,
      hint: unused(draft, grid) ?? 'Copy it to a spreadsheet, and paste cells back, with or without headings.',
      text: writeGrid(grid, valueIn),
      rows: rows.length + 1,
      read: (text) => filled(draft, grid, readGrid(grid, text).cells),
    })}
  </div>`;
}
