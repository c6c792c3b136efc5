/** Cards as they are typed, or pasted from a spreadsheet. Only the shape is checked here: a wrong letter is shown in place. */
import { GameError, within } from '../../../../machines/core/errors.js';
import { counted } from '../../../../machines/core/text.js';
import { SIDE } from '../../../../machines/jungle/card.js';
import { MOST_CARDS } from '../../../../machines/jungle/limits.js';
import { isBlank, readLetters } from '../../edit/cells.js';

type Rows = readonly (readonly string[])[];

function cardOf(rows: Rows): string {
  if (rows.length !== SIDE) throw new GameError(`A card has 6 rows, not ${rows.length}.`);
  const lines = rows.map((cells, row) => {
    const length = isBlank(cells.slice(SIDE)) ? Math.min(SIDE, cells.length) : cells.length;
    if (length !== SIDE) throw new GameError(`Row ${row + 1} has ${counted(length, 'square')}, not 6.`);
    return cells
      .slice(0, SIDE)
      .map((letter) => (/^[a-z]$/.test(letter) ? letter.toUpperCase() : letter.charAt(0) || '.'));
  });
  return lines.map((letters) => letters.join('')).join('/');
}

/** In a spreadsheet an empty row may be bare ground, or the gap between two cards. It is a gap if every seventh is empty. */
function withoutGaps(rows: Rows): Rows {
  const isGap = (at: number): boolean => at % (SIDE + 1) === SIDE;
  const spaced =
    [0, SIDE].includes(rows.length % (SIDE + 1)) && rows.every((cells, at) => !isGap(at) || isBlank(cells));
  return spaced ? rows.filter((_, at) => !isGap(at)) : rows;
}

export const readCardText = (text: string): string => cardOf(withoutGaps(readLetters(text)));

export function readDeckText(text: string): string[] {
  const rows = withoutGaps(readLetters(text));
  const length = Math.ceil(rows.length / SIDE);
  if (!length || length > MOST_CARDS) throw new GameError(`A deck has 1 to ${MOST_CARDS} cards, not ${length}.`);
  return Array.from({ length }, (_, at) =>
    within(`Card ${at + 1}`, () => cardOf(rows.slice(at * SIDE, (at + 1) * SIDE))),
  );
}
