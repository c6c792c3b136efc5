/** What the readers and the writers of a record agree on. */
import { checkLevel, type Level } from '../core/bots.js';
import { GameError, OtherGameError } from '../core/errors.js';
import type { Game, GameTypes } from '../core/game.js';
import { LIMITS } from '../core/limits.js';
import { BOT_NAME, botName } from '../core/own-bot.js';
import type { Comment } from '../core/record.js';
import { oneLine } from '../core/seats.js';
import { listed, literally, shown } from '../core/text.js';

export const FORMAT = 1;

export function checkFormat(given: string): void {
  if (Number(given) === FORMAT) return;
  throw new GameError(
    Number(given) > FORMAT
      ? `This is format ${Number(given)}, from a newer version of monkey-games. This version reads format ${FORMAT}.`
      : `There is no format ${shown(given)}.`,
  );
}

export function findGame<T extends GameTypes>(games: readonly Game<T>[], given: string): Game<T> {
  const game = games.find(({ id, title }) => [id, title.toLowerCase()].includes(given.toLowerCase()));
  if (game) return game;
  const known = games.map(({ id }) => id);
  throw new OtherGameError(`This is a game of ${shown(given)}, and only ${listed(known, 'or')} can be opened here.`);
}

/** A level, or the name of a developer's own bot, as `greedy (own)`. */
export function readBot(text: string): Level | { name: string } {
  const [, name] = new RegExp(`^(${BOT_NAME}) ?\\(own\\)$`, 'iu').exec(text) ?? [];
  return name ? { name: botName(name) } : checkLevel(text.toLowerCase());
}

export function newComment(after: number, text: string): Comment {
  if (text.length > LIMITS.commentLength)
    throw new GameError(`A comment may have at most ${LIMITS.commentLength} characters.`);
  return { after, text: oneLine(text) };
}

export function checkLength(moves: number): void {
  if (moves > LIMITS.moves) throw new GameError(`A game may have at most ${LIMITS.moves} moves.`);
}

/** A pattern for the words that come before a colon in a record. */
export const labelsOf = (games: readonly { readonly seatLabels?: readonly string[] }[]): string =>
  ['game|format|options|post|comment|dice|p\\d{1,3}', ...games.flatMap((game) => game.seatLabels ?? [])].join('|');

/** A pattern for what may follow `Game:`: a title, or any one word. */
export const gameNameOf = (games: readonly { readonly title: string }[]): string =>
  `(?:${games.map(({ title }) => literally(title).replace(/ /g, '\\s+')).join('|')}|[\\w-]{1,20})`;

/** A pattern that fails before the `game:` of "Good game: thanks": a word is in front, and no game or header follows. */
export const notChat = (games: readonly { readonly id: string; readonly title: string }[]): string =>
  `(?:(?<![a-z] )|(?=game ?:\\s*(?:${games.flatMap(({ id, title }) => [id, literally(title)]).join('|')}|\\w+\\s+format ?:)))`;

/** A pattern for the heading of a post, which gives the game's id and the count of its moves. */
export const POST_HEADING = 'game\\s+(\\d{6}),\\s+move\\s+(\\d+)';
