import { GameError } from './errors.js';
import { LIMITS } from './limits.js';
import { shown } from './text.js';

/** Players count from 0. Dice and card draws are moves by `'chance'`. */
export type Seat = number | 'chance';

/** A game's own labels for its seats, where they are not `P1`, `P2`… */
interface Labelled {
  readonly seatLabels?: readonly string[];
}

export const isSeat = (seat: unknown, seats: number): seat is Seat =>
  seat === 'chance' || (Number.isInteger(seat) && (seat as number) >= 0 && (seat as number) < seats);

export const seatLabel = (game: Labelled, seat: Seat): string =>
  seat === 'chance' ? 'Dice' : (game.seatLabels?.[seat] ?? `P${seat + 1}`);

/** Reads a label in any letter case. `P1` is understood in every game. */
export function readSeat(game: Labelled, label: string): Seat | undefined {
  const word = label.toLowerCase();
  if (word === 'dice') return 'chance';
  if (/^p[1-9]\d{0,2}$/.test(word)) return Number(word.slice(1)) - 1;
  const seat = game.seatLabels?.findIndex((own) => own.toLowerCase() === word) ?? -1;
  return seat < 0 ? undefined : seat;
}

/** Text that has to fit on one line of a record, and must not reorder the text around it. */
export const oneLine = (text: string): string =>
  text
    .replace(/[\p{Cs}\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** A name for every seat. A seat with none goes by its label. */
export function resolveNames(game: Labelled, seats: number, given: unknown = []): readonly string[] {
  if (!Array.isArray(given)) throw new GameError(`The names must be a list, not ${shown(given)}.`);
  if (given.length > seats) throw new GameError(`There are ${given.length} names for ${seats} players.`);
  const names = Array.from({ length: seats }, (_, seat) => {
    const label = seatLabel(game, seat);
    const name: unknown = given[seat] ?? '';
    if (typeof name !== 'string' || name.length > LIMITS.nameLength) {
      throw new GameError(
        `${label}'s name must be text of at most ${LIMITS.nameLength} characters, not ${shown(name)}.`,
      );
    }
    return oneLine(name) || label;
  });
  return Object.freeze(names);
}

/** `Ana, Bo`, with the commas of any script. */
export const namesIn = (text: string): string[] => text.split(/[,，、،]/).map((name) => name.trim());
