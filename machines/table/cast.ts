/** What the screen calls the seats that nobody has named. A record keeps its own names. */
import { LEVELS, type Level, type Rank } from '../core/bots.js';
import { seatLabel, namesIn } from '../core/seats.js';
import { COMMON } from '../lang/common.js';
import { say } from '../lang/say.js';
import type { Terms } from './terms.js';
import { USUAL_NAMES, WORDS } from './words.js';

/** A name that the record gave by itself, in the reader's language. */
export function translated(name: string): string {
  const words = {
    [USUAL_NAMES.person]: WORDS.person,
    [USUAL_NAMES.bot]: WORDS.bot,
    West: COMMON.west,
    East: COMMON.east,
  };
  return name.replace(/^\w+(?=( \d+)?$)/, (word) => (Object.hasOwn(words, word) ? say(words[word]!) : word));
}

/** `reader` is the seat of the one person at the screen. Bots of one level take its names in turn, and a page's own bot keeps its own. */
export function castOf(
  { game, opponents }: Pick<Terms, 'opponents'> & { readonly game: Pick<Terms['game'], 'seatLabels'> },
  names: readonly string[],
  bots: readonly (string | null)[],
  reader?: number,
): string[] {
  const cast = [...names];
  for (const [seat, name] of names.entries()) {
    const bot = bots[seat];
    const level = LEVELS.includes(bot as Level) && (bot === 'random' ? 'easy' : (bot as Rank));
    const usual = Object.values(USUAL_NAMES).flatMap((word) => [word, `${word} ${seat + 1}`]);
    if (![...usual, seatLabel(game, seat)].includes(name)) continue;
    const troupe = level ? namesIn(say(opponents[level])) : [bot!];
    const own = bot ? [...troupe, `${troupe[0]} ${seat + 1}`] : seat === reader ? [say(COMMON.you)] : [];
    cast[seat] = own.find((other) => !cast.includes(other)) ?? translated(name);
  }
  return cast;
}
