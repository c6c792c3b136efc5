/**
 * Each game is saved under a key of its own, and a key is written only while it holds the game as this tab last knew
 * it. So a new game, a second tab or an edited tag can never overwrite a game, nor can anything overwrite a damaged one.
 */
import * as v from 'valibot';
import { GameError } from '../../machines/core/errors.js';
import { sha256, toHex } from '../../machines/core/sha256.js';
import type { Progress, Save, Saves } from '../../machines/table/stores.js';
import { idOf, newId, pageName, parsed, readStored, store, storedKeys } from './store.js';
import { WORDS } from './words.js';

const VERSION = 1;

/** How long a game in which nobody has moved is kept, in milliseconds. */
const IDLE_KEPT = 7 * 24 * 3_600_000;

/** What any version's save is taken to say of itself. */
const LABEL = v.object({
  version: v.optional(v.number()),
  /** The element that it belongs to: a digest of its attributes, and its place among its likes on the page. */
  owner: v.optional(v.string()),
  time: v.optional(v.number()),
  over: v.optional(v.boolean()),
  idle: v.optional(v.boolean()),
});

const PROGRESS = v.object({
  version: v.literal(VERSION),
  record: v.string(),
  over: v.boolean(),
  seed: v.optional(v.union([v.string(), v.number()])),
  joined: v.optional(v.array(v.number())),
  idle: v.optional(v.boolean()),
});

/** A damaged save has only its key and its text. */
export type Labelled = Save & v.InferOutput<typeof LABEL>;

/** The owners that are on the page now. */
const present = new Set<string>();

export function readSave(key: string): Labelled {
  const text = readStored(key) ?? '';
  return { ...parsed(LABEL, text), key, text };
}

/** Throws a `GameError` if the save is damaged. */
export function progressOf({ text }: Save): Progress {
  const progress = parsed(PROGRESS, text);
  if (progress) return progress;
  const newer = (parsed(LABEL, text)?.version ?? 0) > VERSION;
  throw new GameError(newer ? WORDS.newer : WORDS.damaged);
}

export class StoredSaves implements Saves {
  readonly read = progressOf;
  private readonly prefix: string;
  private readonly owner: string;
  private key: string | undefined;
  /** The record that this tab last read or wrote there. */
  private known: string | undefined;

  constructor(
    private readonly game: string,
    name: string | undefined,
    tag: string,
  ) {
    this.prefix = `save:${game}:${encodeURIComponent(name ?? pageName())}:`;
    const digest = toHex(sha256(tag).slice(0, 2));
    let place = 0;
    while (present.has(`${this.prefix}${digest}.${place}`)) place++;
    this.owner = `${digest}.${place}`;
    this.claim();
  }

  get id(): string | undefined {
    return this.key && idOf(this.key);
  }

  get open(): string | undefined {
    const pointer = readStored(this.prefix + this.owner, 'sessionStorage');
    return pointer && idOf(pointer);
  }

  set open(id: string | undefined) {
    store(this.prefix + this.owner, id, 'sessionStorage');
  }

  claim(): void {
    present.add(this.prefix + this.owner);
  }

  release(): void {
    present.delete(this.prefix + this.owner);
  }

  find(id: string): Save | undefined {
    const key = storedKeys(`save:${this.game}:`).find((own) => idOf(own) === id);
    return key === undefined ? key : readSave(key);
  }

  own(): Save[] {
    const all = this.all();
    const newest = all.find(({ owner }) => owner === this.owner);
    return all.filter((save) => save === newest || !save.owner);
  }

  spare(): Save[] {
    return this.all().filter(({ owner, over, idle }) => owner && !present.has(this.prefix + owner) && !over && !idle);
  }

  resume(save?: Save): void {
    this.key = save?.key ?? this.prefix + newId();
    this.known = save && parsed(PROGRESS, save.text)?.record;
    for (const { key, idle, time = 0 } of save ? [] : this.all()) {
      if (idle && time < Date.now() - IDLE_KEPT) store(key, undefined);
    }
  }

  write({ joined, ...progress }: Progress, chosen: boolean): boolean {
    const there = readSave(this.key!);
    const stored = parsed(PROGRESS, there.text)?.record;
    const overtaken = !!there.text && stored !== this.known && stored !== progress.record;
    // A copy that only its bots have moved in is no game of its own, and must not pass for the newest.
    if (overtaken && !chosen) return true;
    const key = overtaken ? this.prefix + newId() : this.key!;
    // A game from another page stays that page's too.
    const owner = key.startsWith(this.prefix) ? this.owner : there.owner;
    if (stored !== progress.record || owner !== there.owner) {
      const steps = joined?.length ? joined : undefined;
      if (!store(key, JSON.stringify({ version: VERSION, owner, time: Date.now(), ...progress, joined: steps })))
        return false;
    }
    this.key = key;
    this.known = progress.record;
    this.open = this.id;
    return true;
  }

  /** Newest first. */
  private all(): Labelled[] {
    return storedKeys(this.prefix)
      .map(readSave)
      .sort((one, other) => (other.time ?? 0) - (one.time ?? 0));
  }
}
