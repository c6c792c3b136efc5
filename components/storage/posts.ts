/** What this browser knows of each game by post. Where storage is refused, it lasts as long as the page. */
import * as v from 'valibot';
import { attempt, GameError } from '../../machines/core/errors.js';
import type { Game, GameTypes } from '../../machines/core/game.js';
import { secretsIn } from '../../machines/post/seals.js';
import { readRecord } from '../../machines/record/index.js';
import { writeText } from '../../machines/record/write-text.js';
import type { Kept, PostBox, PostStore, Written } from '../../machines/table/stores.js';
import { parsed, readStored, store, storedKeys } from './store.js';

const VERSION = 1;
const LOOSE = 'secret:loose';

const flag = v.optional(v.boolean());

/** `from`, `inviting` and `copied` are of the seat's own post. The first scripts wrote no more than those. */
export const KEPT = v.object({
  version: v.literal(VERSION),
  record: v.string(),
  seat: v.optional(v.number()),
  from: v.number(),
  inviting: flag,
  copied: flag,
  over: flag,
  undecided: flag,
  written: v.optional(
    v.object({
      seat: v.number(),
      from: v.number(),
      to: v.number(),
      inviting: flag,
      copied: flag,
      choices: v.array(v.number()),
    }),
  ),
  time: v.optional(v.number()),
});

const unsaved = new Map<string, string>();

const read = (key: string): string | undefined => unsaved.get(key) ?? readStored(key);

/** Says whether it will outlast the page. */
function write(key: string, text: string, saving: boolean): boolean {
  const lasting = saving && store(key, text);
  if (lasting) unsaved.delete(key);
  else unsaved.set(key, text);
  return lasting;
}

/** The post that was last written, in a game of so many entries. */
export function writtenIn(kept: v.InferOutput<typeof KEPT>, entries: number): Written | undefined {
  const { written, seat, from, inviting, copied } = kept;
  const holding = seat !== undefined && (inviting || entries > from);
  return written ?? (holding ? { seat, from, to: entries, inviting, copied, choices: [] } : undefined);
}

function parse<T extends GameTypes>(game: Game<T>, text: string | undefined): Kept<T> | undefined {
  const kept = parsed(KEPT, text);
  const record = kept && attempt(() => readRecord([game], kept.record));
  if (!record || record instanceof GameError) return undefined;
  return {
    record,
    seat: kept.seat,
    over: kept.over,
    undecided: kept.undecided,
    written: writtenIn(kept, record.entries.length),
  };
}

const timeless = (text: string | undefined): string | undefined => text?.replace(/,"time":\d+\}$/, '}');

/** One game's place in storage. Its secrets have a key of their own, and are only ever added to. */
class StoredBox<T extends GameTypes> implements PostBox<T> {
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
    return ![timeless(this.lastSeen), undefined].includes(timeless(read(`post:${this.name}`)));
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

  keep({ record, seat, over, undecided, written }: Kept<T>): void {
    const { length } = record.entries;
    const own = written?.seat === seat && written?.to === length ? written : undefined;
    const post = { from: own?.from ?? length, inviting: own?.inviting, copied: own?.copied };
    this.lastSeen = JSON.stringify({
      version: VERSION,
      record: writeText(record),
      seat,
      ...post,
      over,
      undecided,
      written,
      time: Date.now(),
    });
    this.write(`post:${this.name}`, this.lastSeen);
    // A secret that found no room before is as much a part of the game as its moves.
    if (this.lasting && unsaved.has(`secret:${this.name}`)) this.addSecrets([]);
  }

  private write(key: string, text: string): void {
    this.lasting = write(key, text, this.saving);
  }
}

export class StoredPosts<T extends GameTypes> implements PostStore<T> {
  constructor(
    private readonly game: Game<T>,
    private readonly saving: boolean,
  ) {}

  get looseSecrets(): readonly string[] {
    return secretsIn(read(LOOSE) ?? '');
  }

  set looseSecrets(secrets: readonly string[]) {
    write(LOOSE, secrets.join(' '), this.saving);
  }

  box(id: number | undefined): PostBox<T> {
    return new StoredBox(this.game, id, this.saving);
  }

  all(): Kept<T>[] {
    const prefix = `post:${this.game.id}:`;
    const keys = new Set([...storedKeys(prefix), ...unsaved.keys()].filter((key) => key.startsWith(prefix)));
    return [...keys].flatMap((key) => parse(this.game, read(key)) ?? []);
  }
}
