/** Every stored game, whichever page it was played on. */
import { attempt, GameError } from '../../machines/core/errors.js';
import type { GameTypes } from '../../machines/core/game.js';
import { summaryOf, type Summary } from '../../machines/table/summary.js';
import type { Terms } from '../../machines/table/terms.js';
import { KEPT, writtenIn } from './posts.js';
import { progressOf, readSave } from './saves.js';
import { idOf, parsed, readStored, store, storedKeys } from './store.js';

export interface Shelved {
  readonly key: string;
  readonly game: string;
  readonly id: string;
  readonly kind: 'playing' | 'posting' | 'finished';
  /** The reader's own name for it. */
  readonly title: string | undefined;
  readonly time: number | undefined;
  /** Or why it cannot be opened. */
  readonly summary: Summary | GameError;
  /** It has a post that has not been copied. */
  readonly unsent: boolean;
}

/** By each key, the last text that was played through, since that is slow. */
const summaries = new Map<string, { text: string; summary: Summary | GameError }>();

function shelved<T extends GameTypes>(terms: Terms<T>, key: string): Shelved & { idle?: boolean } {
  const save = readSave(key);
  const { text, time, over, idle } = save;
  const byPost = key.startsWith('post:');
  const kept = byPost ? parsed(KEPT, text) : undefined;
  if (summaries.get(key)?.text !== text) {
    summaries.set(key, {
      text,
      summary: attempt(() => summaryOf(terms, (kept ?? progressOf(save)).record, kept?.seat)),
    });
  }
  const { summary } = summaries.get(key)!;
  const moves = summary instanceof GameError ? 0 : summary.moves;
  const written = kept && writtenIn(kept, moves);
  const unsent = written?.to === moves && !written.copied;
  const kind = over && !unsent ? 'finished' : byPost ? 'posting' : 'playing';
  return {
    key,
    game: terms.game.id,
    id: idOf(key),
    kind,
    title: readStored(`title:${key}`),
    time,
    summary,
    unsent,
    idle,
  };
}

/** Newest first. A game that a tag dealt is left out until someone moves in it, unless it is the one that is `open`. */
export const shelfOf = <T extends GameTypes>(games: readonly Terms<T>[], open?: string): Shelved[] =>
  games
    .flatMap((terms) =>
      ['save', 'post'].flatMap((kind) => storedKeys(`${kind}:${terms.game.id}:`).map((key) => shelved(terms, key))),
    )
    .filter(({ idle, id }) => !idle || id === open)
    .sort((one, other) => (other.time ?? 0) - (one.time ?? 0));

/** An empty title takes the name away. Says whether it could be stored. */
export const rename = (key: string, title: string): boolean => store(`title:${key}`, title || undefined);

/**
 * Gives the function that puts the game back, and says whether it could. Its secret stays, so that the game can
 * still be taken up from its thread.
 */
export function remove(key: string): () => boolean {
  const held = [key, `title:${key}`].map((own) => [own, readStored(own)] as const);
  for (const [own] of held) store(own, undefined);
  // A game that was on a table has been saved again if it has moved since.
  return () => held.every(([own, text]) => readStored(own) !== undefined || store(own, text));
}

/** The finished games of any title, but for those whose last post may not have been sent. */
export const finishedKeys = (): string[] =>
  [...storedKeys('save:'), ...storedKeys('post:')].filter((key) => {
    const { over, version, text } = readSave(key);
    const kept = key.startsWith('post:') ? parsed(KEPT, text) : undefined;
    const sent = !kept || (kept.written ? kept.written.copied || kept.written.to <= kept.from : kept.copied);
    return over && version === 1 && sent;
  });
