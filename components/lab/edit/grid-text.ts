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
  /** Tells a value from a name or a note. By default a value is a number. */
  isValue?(cell: string): boolean;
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

const isNumber = (cell: string): boolean => /^[+-]?\d+([.,]\d+)?$/.test(cell);

export interface Pasted {
  readonly cells: Filled[];
  /** The columns that were not used, each by its heading or its first cell. */
  readonly passedOver: string[];
}

/**
 * With headings, rows and columns may come in any order and some may be left out. Without, all must be there. The
 * rows' names may be in any column, and other columns of words are passed over.
 */
export function readGrid({ corner, rows, columns, aliases = {}, isValue = isNumber }: GridShape, text: string): Pasted {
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

  const given = lines[top];
  const places = [...Array(Math.max(body[0]!.length, given?.length ?? 0)).keys()];
  // The headings may lack one for a first column of names.
  const headingAt = (at: number): string => given?.[at - places.length + given.length] ?? '';
  const cellsAt = (at: number): string[] => body.map((line) => line[at] ?? '');
  // A column of values under a strange heading is more likely misspelt than meant to be passed over.
  const holdsValues = (at: number): boolean => find(columns, headingAt(at)) >= 0 || cellsAt(at).some(isValue);
  const valued = places.filter(holdsValues);
  const others = places.filter((at) => !holdsValues(at));
  const namesIn = (at: number): number =>
    cellsAt(at).filter((cell) => find(rows, cell) >= 0).length + Number(keyOf(headingAt(at)) === corner) / 2;
  const [best] = others.toSorted((one, other) => namesIn(other) - namesIn(one));
  const names = best === 0 || (best !== undefined && namesIn(best) > 0) ? best : undefined;

  const across = given ? placesOf(columns, valued.map(headingAt), 'column') : [...columns.keys()];
  if (names === undefined && body.length !== rows.length)
    throw new GameError(`Give ${rows.length} rows, not ${body.length}, or start each with its name.`);
  const down = names === undefined ? [...rows.keys()] : placesOf(rows, cellsAt(names), 'row');
  const cells = body.flatMap((line, at) => {
    const values = line.filter((_, place) => !others.includes(place));
    if (values.length !== across.length)
      throw new GameError(
        `Row ${shown(rows[down[at]!])} has ${counted(values.length, 'value')}, not ${across.length}.`,
      );
    return values.map((cell, place) => ({ row: down[at]!, column: across[place]!, text: cell }));
  });
  const passedOver = others.filter((at) => at !== names).map((at) => headingAt(at) || cellsAt(at).find(Boolean)!);
  return { cells, passedOver };
}
