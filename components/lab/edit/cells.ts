/** Reads text that was typed, or copied from a spreadsheet, as rows of cells. */
import { GameError } from '../../../machines/core/errors.js';
import { LIMITS } from '../../../machines/core/limits.js';
import { tidy } from '../../../machines/core/text.js';

/** A spreadsheet parts cells with tabs when they are copied, and with commas or semicolons when they are saved. */
const SEPARATORS = ['\t', ';', ','];

export const hasCells = (text: string): boolean => SEPARATORS.some((separator) => text.includes(separator));

/** Empty lines are dropped, but not rows of empty cells. A line with no separator is parted at its spaces. */
export function readCells(text: string): string[][] {
  if (text.length > LIMITS.optionsText)
    throw new GameError(`The text is longer than ${LIMITS.optionsText} characters.`);
  const separator = SEPARATORS.find((own) => text.includes(own));
  const bare = (cell: string): string =>
    tidy(cell)
      .trim()
      .replace(/^"(.*)"$/, '$1')
      .trim();
  return text
    .split(/\r\n?|\n/)
    .filter((line) => !/^\W*sep=.\W*$/i.test(line))
    .flatMap((line) => {
      if (separator && line.includes(separator)) return [line.split(separator).map(bare)];
      return bare(line) ? [bare(line).split(/ +/)] : [];
    });
}

export const isBlank = (row: readonly string[]): boolean => !row.some(Boolean);

/** Rows of letters for a card or a map. An empty cell is `.`, and `/` parts rows as a line end does. */
export function readLetters(text: string): string[][] {
  return readCells(text.replaceAll('/', '\n')).map((cells, row) => {
    const crowded = hasCells(text) && cells.length > 1 && cells.findIndex((cell) => [...cell].length > 1);
    if (crowded !== false && crowded >= 0)
      throw new GameError(`Row ${row + 1}, cell ${crowded + 1}, has more than one letter.`);
    return cells.flatMap((cell) => (cell ? [...cell] : ['']));
  });
}
