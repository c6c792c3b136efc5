import type { Result } from '../../machines/core/rulebook.js';
import type { Seat } from '../../machines/core/seats.js';
import { listed } from '../../machines/core/text.js';
import type { Mark } from '../board/marks.js';

export const WORDS = {
  standing(names: readonly string[], toAct: readonly Seat[], result: Result | undefined): string {
    const named = listed((result?.winners ?? toAct).flatMap((seat) => names[seat as number] ?? []));
    if (result) return named ? `Won by ${named}.` : 'A draw.';
    return named && `${named} to move.`;
  },
  mark: ({ from, to }: Mark): string => (to ? `An arrow from ${from} to ${to}.` : `A ring on ${from}.`),
};
