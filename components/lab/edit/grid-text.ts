/** Options laid out in rows and columns, and the text form of that. */
import { GameError } from '../../../machines/core/errors.js';
import { counted, listed, shown } from '../../../machines/core/text.js';
import { isBlank, readCells } from './cells.js';

export interface GridShape {
  /** The heading over the rows' names. */
  readonly corner: string;
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  /** Other words for a row or a column, in lower case. */
  readonly aliases?: Readonly<Record<string, string>>;
}

export interface Filled {
  readonly row: number;
  readonly column: number;
  readonly text: string;
}

/** Tabs part the cells, so it pastes into a spreadsheet. */
export const writeGrid = (
  { corner, rows, columns }: GridShape,
  cell: (row: number, column: number) => unknown,
): string =>
  [[corner, ...columns], ...rows.map((name, row) => [name, ...columns.map((_, column) => cell(row, column))])]
    .map((cells) => cells.join('\t'))
    .join('\n');

/** A spreadsheet takes the heading `1:3` for a time of day, and hands it back as `01:03:00`. */
const keyOf = (word: string): string => word.toLowerCase().replace(/^0?(\d):0?(\d)(:00)?( am)?$/, '$1:$2');

/** With headings, rows and columns may come in any order and some may be left out. Without, all must be there. */
export function readGrid({ rows, columns, aliases = {} }: GridShape, text: string): Filled[] {
  const find = (names: readonly string[], word = ''): number =>
    names.findIndex((name) => [keyOf(word), aliases[keyOf(word)]].includes(name.toLowerCase()));
  const placesOf = (names: readonly string[], words: readonly string[], noun: string): number[] =>
    words.map((word, at) => {
      const place = find(names, word);
      if (place < 0) throw new GameError(`There is no ${noun} ${shown(word)}. Use ${listed(names, 'or')}.`);
      if (words.findIndex((other) => find(names, other) === place) < at)
        throw new GameError(`The ${noun} ${shown(word)} is given twice.`);
      return place;
    });

  const all = readCells(text).filter((cells) => !isBlank(cells));
  const used = (at: number): boolean => all.some((cells) => cells[at]);
  const lines = all.map((cells) => cells.filter((_, at) => used(at)));
  // Whatever stands above the headings is a title.
  const top = lines.findIndex((cells) => cells.some((cell) => find(columns, cell) >= 0));
  const body = lines.slice(top + 1);
  if (!body.length) throw new GameError(`Give a row for each of ${listed(rows)}.`);
  const headings = lines[top]?.filter((cell, at) => at || find(columns, cell) >= 0) ?? columns;
  const named = body[0]!.length > headings.length;
  if (!named && body.length !== rows.length)
    throw new GameError(`Give ${rows.length} rows, not ${body.length}, or start each with its name.`);
  const across = placesOf(columns, headings, 'column');
  const down = named
    ? placesOf(
        rows,
        body.map(([name = '']) => name),
        'row',
      )
    : [...rows.keys()];
  return body.flatMap((line, at) => {
    const cells = line.slice(Number(named));
    if (cells.length !== across.length)
      throw new GameError(`Row ${shown(rows[down[at]!])} has ${counted(cells.length, 'value')}, not ${across.length}.`);
    return cells.map((cell, place) => ({ row: down[at]!, column: across[place]!, text: cell }));
  });
}
