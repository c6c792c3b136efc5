/** A map as rows of letters, which may be wrong while it is being made. */
import { MAP_LIMIT } from '../../../../machines/battle/map.js';
import { GameError } from '../../../../machines/core/errors.js';
import { isBlank, readLetters } from '../../edit/cells.js';

/** Gaps at the end of a row say nothing, but a row must keep a letter to keep its place. */
export const mapText = (rows: readonly string[]): string => rows.map((row) => row.replace(/#+$/, '') || '#').join('/');

/** As the map lies, with even rows half a hex to the right. */
export const spaced = (map: string): string =>
  map
    .split('/')
    .map((row, at) => `${at % 2 ? ' ' : ''}${[...row].join(' ')}`)
    .join('\n');

/** From a spreadsheet, an empty cell is open ground, except at the end of a row. */
export function readMapText(text: string): string {
  const all = readLetters(text);
  const rows = all.slice(
    all.findIndex((cells) => !isBlank(cells)),
    all.findLastIndex((cells) => !isBlank(cells)) + 1,
  );
  if (!rows.length || rows.length > MAP_LIMIT)
    throw new GameError(`A map has 1 to ${MAP_LIMIT} rows, not ${rows.length}.`);
  return mapText(
    rows.map((cells, row) => {
      const hexes = cells.slice(0, cells.findLastIndex(Boolean) + 1);
      if (hexes.length > MAP_LIMIT)
        throw new GameError(`Row ${row + 1} has ${hexes.length} hexes, and a row has at most ${MAP_LIMIT}.`);
      return hexes.map((letter) => letter.charAt(0) || '.').join('');
    }),
  );
}

const OTHER_SIDE: Readonly<Record<string, string>> = { W: 'E', E: 'W', w: 'e', e: 'w' };

/** There is one banana, so painting it moves it. `mirrored` paints the hex opposite the banana too, for the other side. */
export function paintedMap(map: string, row: number, column: number, letter: string, mirrored: boolean): string {
  const rows = (letter === 'B' ? map.replaceAll('B', '.') : map).split('/');
  const put = (down: number, across: number, own: string): void => {
    const letters = rows[down]?.padEnd(across, '#');
    if (letters !== undefined && across >= 0 && across < MAP_LIMIT)
      rows[down] = letters.slice(0, across) + own + letters.slice(across + 1);
  };
  const middle = rows.findIndex((letters) => letters.includes('B'));
  if (mirrored && middle >= 0)
    put(
      2 * middle - row,
      2 * rows[middle]!.indexOf('B') + (middle % 2) - column - (row % 2),
      OTHER_SIDE[letter] ?? letter,
    );
  put(row, column, letter);
  return mapText(rows);
}
