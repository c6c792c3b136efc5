/**
 * Each game is saved under a key of its own, and a key is written only while it holds what this tab last left there.
 * So a new game, a second tab or an edited tag can never overwrite a game, nor can anything overwrite a damaged one.
 */
import * as v from 'valibot';
import { GameError } from '../../machines/core/errors.js';
import { keyOf } from '../../machines/core/random.js';
import { sha256, toHex } from '../../machines/core/sha256.js';
import type { Progress, Save, Saves } from '../../machines/table/stores.js';
import { pageName, parsed, readStored, store, storedKeys } from './store.js';

const VERSION = 1;
const FINISHED_KEPT = 10;

/** What any version's save is taken to say of itself. */
const LABEL = v.object({
  version: v.optional(v.number()),
  /** The element that it belongs to: a digest of its attributes, and its place among its likes on the page. */
  owner: v.optional(v.string()),
  time: v.optional(v.number()),
  over: v.optional(v.boolean()),
});

const PROGRESS = v.object({
  version: v.literal(VERSION),
  record: v.string(),
  over: v.boolean(),
  seed: v.optional(v.union([v.string(), v.number()])),
  joined: v.optional(v.array(v.number())),
});

/** A damaged save has only its key and its text. */
type Labelled = Save & v.InferOutput<typeof LABEL>;

/** The owners that are on the page now. */
const present = new Set<string>();

function readSave(key: string): Labelled {
  const text = readStored(key) ?? '';
  return { ...parsed(LABEL, text), key, text };
}

export class StoredSaves implements Saves {
  private readonly prefix: string;
  private readonly owner: string;
  private current: Save | undefined;

  constructor(game: string, name: string | undefined, tag: string) {
    this.prefix = `save:${game}:${encodeURIComponent(name ?? pageName())}:`;
    const digest = toHex(sha256(tag).slice(0, 2));
    let place = 0;
    while (present.has(`${this.prefix}${digest}.${place}`)) place++;
    this.owner = `${digest}.${place}`;
    this.claim();
  }

  claim(): void {
    present.add(this.prefix + this.owner);
  }

  release(): void {
    present.delete(this.prefix + this.owner);
  }

  own(): Save[] {
    const all = this.all().filter(({ owner }) => !owner || owner === this.owner);
    const playing = readStored(this.prefix + this.owner, 'sessionStorage');
    const latest = all.find(({ key, owner }) => owner && key === playing) ?? all.find(({ owner }) => owner);
    return all.filter((save) => save === latest || !save.owner);
  }

  spare(): Save[] {
    const free = (owner: string): boolean => owner === this.owner || !present.has(this.prefix + owner);
    return this.all().filter(({ key, owner, over }) => owner && free(owner) && !over && key !== this.current?.key);
  }

  read({ text }: Save): Progress {
    const progress = parsed(PROGRESS, text);
    if (progress) return progress;
    const newer = (parsed(LABEL, text)?.version ?? 0) > VERSION;
    throw new GameError(newer ? 'It was made by a newer version of the game.' : 'It is damaged.');
  }

  resume(save: Save): void {
    this.current = save;
  }

  makeWay(givenUp: boolean): void {
    if (givenUp && this.untouched) store(this.current!.key, undefined);
    this.current = undefined;
    const finished = this.all().filter(({ over, version }) => over && version === VERSION);
    for (const { key } of finished.slice(FINISHED_KEPT)) store(key, undefined);
  }

  write({ joined, ...progress }: Progress): boolean {
    const { owner } = this;
    const key = this.untouched ? this.current!.key : this.prefix + toHex(keyOf());
    const text = JSON.stringify({
      version: VERSION,
      owner,
      time: Date.now(),
      ...progress,
      ...(joined?.length && { joined }),
    });
    if (!store(key, text)) return false;
    this.current = { key, text };
    store(this.prefix + owner, key, 'sessionStorage');
    return true;
  }

  private get untouched(): boolean {
    return !!this.current && readStored(this.current.key) === this.current.text;
  }

  /** Newest first. */
  private all(): Labelled[] {
    return storedKeys(this.prefix)
      .map(readSave)
      .sort((one, other) => (other.time ?? 0) - (one.time ?? 0));
  }
}
