/** What the screen calls the seats that nobody has named. A record keeps its own names. */
import type { Level } from '../core/bots.js';
import { seatLabel } from '../core/seats.js';
import type { Terms } from './terms.js';
import { WORDS } from './words.js';

/** `reader` is the seat of the one person at the screen. Bots of one level take its names in turn. */
export function castOf(
  { game, opponents }: Pick<Terms, 'opponents'> & { readonly game: Pick<Terms['game'], 'seatLabels'> },
  names: readonly string[],
  bots: readonly (Level | null)[],
  reader?: number,
): string[] {
  const cast = [...names];
  for (const [seat, name] of names.entries()) {
    const level = bots[seat] === 'random' ? 'easy' : bots[seat];
    const usual = [WORDS.person, WORDS.bot].flatMap((word) => [word, `${word} ${seat + 1}`]);
    if (![...usual, seatLabel(game, seat)].includes(name)) continue;
    const own = level
      ? [...opponents[level], `${opponents[level][0]} ${seat + 1}`]
      : seat === reader
        ? [WORDS.you]
        : [];
    cast[seat] = own.find((other) => !cast.includes(other)) ?? name;
  }
  return cast;
}
