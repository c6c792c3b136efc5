/** What this browser knows of each game by post. Where storage is refused, it lasts as long as the page. */
import * as v from 'valibot';
import { attempt, GameError } from '../../machines/core/errors.js';
import type { Game, GameTypes } from '../../machines/core/game.js';
import type { GameRecord } from '../../machines/core/record.js';
import { secretsIn } from '../../machines/post/seals.js';
import { readRecord } from '../../machines/record/index.js';
import { writeText } from '../../machines/record/write-text.js';
import type { Kept, PostBox } from '../../machines/table/stores.js';
import { pageName, parsed, readStored, store, storedKeys } from './store.js';

const VERSION = 1;

const KEPT = v.object({
  version: v.literal(VERSION),
  record: v.string(),
  seat: v.optional(v.number()),
  from: v.number(),
  inviting: v.optional(v.boolean()),
  copied: v.optional(v.boolean()),
  over: v.optional(v.boolean()),
});

const unsaved = new Map<string, string>();

const read = (key: string): string | undefined => unsaved.get(key) ?? readStored(key);

function parse<T extends GameTypes>(game: Game<T>, text: string | undefined): Kept<T> | undefined {
  const kept = parsed(KEPT, text);
  const record = kept && attempt(() => readRecord([game], kept.record));
  return record && !(record instanceof GameError) ? { ...kept, record } : undefined;
}

export function keptGames<T extends GameTypes>(game: Game<T>): Kept<T>[] {
  const prefix = `post:${game.id}:`;
  const keys = new Set([...storedKeys(prefix), ...unsaved.keys()].filter((key) => key.startsWith(prefix)));
  return [...keys].flatMap((key) => parse(game, read(key)) ?? []);
}

/** The games that a post with only new moves may continue. */
export const postedGames = <T extends GameTypes>(game: Game<T>): GameRecord<T>[] =>
  keptGames(game).map(({ record }) => record);

export function playing<T extends GameTypes>(game: Game<T>, id?: number): number {
  const key = `posting:${game.id}:${pageName()}`;
  if (id !== undefined) store(key, `${id}`, 'sessionStorage');
  return Number(readStored(key, 'sessionStorage') ?? 0);
}

/** One game's place in storage. Its secrets have a key of their own, and are only ever added to. */
export class StoredPostBox<T extends GameTypes> implements PostBox<T> {
  lasting = true;
  private readonly name: string;
  private lastSeen: string | undefined;

  constructor(
    private readonly game: Game<T>,
    id: number | undefined,
    private readonly saving: boolean,
  ) {
    this.name = `${game.id}:${id}`;
  }

  get stale(): boolean {
    return ![this.lastSeen, undefined].includes(read(`post:${this.name}`));
  }

  get secrets(): string[] {
    return secretsIn(read(`secret:${this.name}`) ?? '');
  }

  addSecrets(secrets: readonly string[]): void {
    this.write(`secret:${this.name}`, [...new Set([...secrets, ...this.secrets])].join(' '));
  }

  load(): Kept<T> | undefined {
    const text = (this.lastSeen = read(`post:${this.name}`));
    const kept = parse(this.game, text);
    if (text && !kept) this.write(`damaged:${this.name}`, text);
    return kept;
  }

  keep(kept: Kept<T>): void {
    this.lastSeen = JSON.stringify({ version: VERSION, ...kept, record: writeText(kept.record) });
    this.write(`post:${this.name}`, this.lastSeen);
  }

  private write(key: string, text: string): void {
    this.lasting = this.saving && store(key, text);
    if (this.lasting) unsaved.delete(key);
    else unsaved.set(key, text);
  }
}
