/** A pasted secret finds its own game, whenever that comes. */
import { attempt, GameError } from '../core/errors.js';
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import type { GameRecord } from '../core/record.js';
import { madeASeal } from '../post/seals.js';
import { openRecord } from '../record/index.js';
import type { PostStore } from './stores.js';

/** Files with a game each loose secret that made one of its seals. */
export function fileSecrets<T extends GameTypes>(posts: PostStore<T>, match: Match<T>): void {
  const fitting = posts.looseSecrets.filter((secret) => madeASeal(match, secret));
  if (!fitting.length) return;
  posts.box(match.record.id).addSecrets(fitting);
  posts.looseSecrets = posts.looseSecrets.filter((secret) => !fitting.includes(secret));
}

/** Takes in pasted secrets, and gives the game in this browser that they belong to, if there is one. */
export function takeSecrets<T extends GameTypes>(
  posts: PostStore<T>,
  secrets: readonly string[],
  open?: Match<T>,
): GameRecord<T> | undefined {
  const kept = posts.all().map(({ record }) => attempt(() => openRecord(record, { dice: 'manual' })));
  const matches = [open, ...kept].filter((match): match is Match<T> => !!match && !(match instanceof GameError));
  const filedWith = ({ record }: Match<T>): readonly string[] => posts.box(record.id).secrets;
  const unfiled = secrets.filter((secret) => !matches.some((match) => filedWith(match).includes(secret)));
  posts.looseSecrets = [...new Set([...unfiled, ...posts.looseSecrets])];
  for (const match of matches) fileSecrets(posts, match);
  return matches.find((match) => filedWith(match).some((secret) => secrets.includes(secret)))?.record;
}
