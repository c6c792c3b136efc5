/** A card in play is 36 letters, row by row, and a square is a place in them. */
import { GameError } from '../core/errors.js';
import { cell } from '../core/terms.js';
import { counted, shown, tidy } from '../core/text.js';

export const SIDE = 6;
export const SQUARES: readonly number[] = Array.from({ length: SIDE * SIDE }, (_, square) => square);
export const ROTATIONS = [0, 90, 180, 270] as const;

export type Rotation = (typeof ROTATIONS)[number];

export const squareTerm = cell('square', SIDE, SIDE);
export const nameOf = (square: number): string => squareTerm.fromNumber(square)!;
export const squareOf = (name: string): number => squareTerm.toNumber(name);
export const rowOf = (square: number): number => Math.floor(square / SIDE);
export const columnOf = (square: number): number => square % SIDE;

export const distance = (from: number, to: number): number =>
  Math.abs(rowOf(from) - rowOf(to)) + Math.abs(columnOf(from) - columnOf(to));

export const NEIGHBOURS: readonly (readonly number[])[] = SQUARES.map((from) =>
  SQUARES.filter((to) => distance(from, to) === 1),
);

export const isPredator = (letter: string): boolean => letter === 'S' || letter === 'J';

/** The card turned clockwise. */
export function rotated(card: string, degrees: number): string {
  if (!degrees) return card;
  let turned = '';
  for (const square of SQUARES) turned += card[(SIDE - 1 - columnOf(square)) * SIDE + rowOf(square)];
  return rotated(turned, degrees - 90);
}

export const rowsOf = (card: string): string[] => card.match(/.{6}/g)!;

/** Checks a designer's card, and gives its canonical text: upper case, with `/` between the rows. Unless it is told the `known` ones, any letter will do. */
export function readCard(text: string, known?: string): string {
  const rows = tidy(text).replaceAll(' ', '').split(/[/\n]/).filter(Boolean);
  if (rows.length !== SIDE) throw new GameError(`A card has 6 rows, parted by "/" or a line end, not ${rows.length}.`);
  let card = '';
  rows.forEach((row, index) => {
    const letters = [...row];
    if (letters.length !== SIDE) {
      throw new GameError(`Row ${index + 1}, ${shown(row)}, has ${counted(letters.length, 'square')}, not 6.`);
    }
    for (const letter of letters) {
      if (!/[.a-z]/i.test(letter) || known?.includes(letter.toUpperCase()) === false) {
        const place = `Square ${nameOf(card.length)}, in row ${index + 1},`;
        throw new GameError(
          `${place} is ${shown(letter)}. Use ${known ? `one of ${[...known].join(' ')}` : 'a letter or "."'}.`,
        );
      }
      card += letter.toUpperCase();
    }
  });
  for (const square of SQUARES) {
    const touching = NEIGHBOURS[square]!.filter((next) => card[next] === 'J').length;
    if (card[square] === 'J' && touching !== 1) {
      const fault = `The J at ${nameOf(square)} touches ${touching || 'no'} other J`;
      throw new GameError(`${fault}. A jaguar is exactly two squares, side by side.`);
    }
  }
  return rowsOf(card).join('/');
}
