/**
 * One lab's variants of one game. Each has a key of its own, which is written only while it holds what this tab last
 * saw there. So two tabs never overwrite each other: the later one goes on in a copy.
 */
import * as v from 'valibot';
import type { Game } from '../../machines/core/game.js';
import { oneLine } from '../../machines/core/seats.js';
import { sha256, toHex } from '../../machines/core/sha256.js';
import { isNewer, readDraft, readWork, writeWork, type Work } from './drafts.js';
import { idOf, newId, parsed, readStored, store, storedKeys } from './store.js';

/** What a tab was looking at. */
const VIEW = v.object({
  tab: v.optional(v.string()),
  editor: v.optional(v.string()),
  focused: v.optional(v.string()),
  replay: v.optional(v.object({ title: v.string(), code: v.string(), rules: v.string() })),
});

/** What only this tab keeps. */
const SESSION = v.object({
  open: v.optional(v.string()),
  view: VIEW,
  /** By id, the variants that the browser's storage did not take whole. */
  unsaved: v.record(v.string(), v.string()),
  removed: v.array(v.object({ id: v.string(), title: v.string(), text: v.string() })),
});

export type View = v.InferOutput<typeof VIEW>;

export interface Stored {
  readonly id: string;
  readonly work: Work;
  /** When it was last changed. */
  readonly time: number;
}

/** Where room is short, the rules come before their history, the figures and the thread. */
const SACRIFICES: readonly Partial<Work>[] = [{ past: [], future: [] }, { measured: undefined }, { thread: '' }];

export class Variants {
  /** How many stored variants could not be read when the lab began. */
  readonly unreadable: number = 0;

  private readonly prefix: string | undefined;
  private readonly session: v.InferOutput<typeof SESSION>;
  /** By id, the last text that was read, since checking one is slow. */
  private readonly checked = new Map<string, { text: string; stored: Stored | undefined }>();
  /** What the open variant's key held when this tab last read or wrote it. */
  private seen: string | undefined;

  /** With no name, nothing outlasts the page. */
  constructor(
    private readonly game: Game,
    name: string | undefined,
  ) {
    this.prefix = name && `variant:${game.id}:${encodeURIComponent(oneLine(name))}:`;
    const kept = this.prefix && parsed(SESSION, readStored(this.prefix, 'sessionStorage'));
    this.session = kept || { view: {}, unsaved: {}, removed: [] };
    if (name) this.unreadable = this.takeDrafts(`lab:${game.id}:${name}`) + this.setAsideDamaged();
  }

  get view(): View {
    return this.session.view;
  }

  /** The variant that this tab had open, or else the one changed last. */
  get latest(): Stored | undefined {
    const all = this.all();
    return all.find(({ id }) => id === this.session.open) ?? all.toSorted((one, other) => other.time - one.time)[0];
  }

  /** The name of the variant that `restore` would put back. */
  get removed(): string | undefined {
    return this.session.removed.at(-1)?.title;
  }

  /** Something that should be in the browser's storage is not. */
  get isBehind(): boolean {
    return !!this.prefix && Object.keys(this.session.unsaved).length > 0;
  }

  /** Oldest first. */
  all(): Stored[] {
    const ids = new Set([...this.keys().map(idOf), ...Object.keys(this.session.unsaved)]);
    return [...ids]
      .flatMap((id) => this.find(id) ?? [])
      .sort((one, other) => one.work.made - other.work.made || (one.id < other.id ? -1 : 1));
  }

  find(id: string): Stored | undefined {
    const text = this.session.unsaved[id] ?? this.inStorage(id);
    if (text === undefined) return undefined;
    if (this.checked.get(id)?.text !== text) {
      const read = readWork(this.game, text);
      this.checked.set(id, { text, stored: read && { id, ...read } });
    }
    return this.checked.get(id)!.stored;
  }

  /** Makes this the variant that `write` writes. It need not be stored yet. */
  open(id: string): void {
    this.session.open = id;
    this.seen = this.inStorage(id);
    this.keepSession();
  }

  remember(view: View): void {
    this.session.view = view;
    this.keepSession();
  }

  /** Gives the open variant's id, which is a new one if another tab has changed the variant meanwhile. */
  write(work: Work): string {
    const open = this.session.open!;
    const there = this.inStorage(open);
    const overtaken = there !== undefined && there !== this.seen;
    const id = overtaken ? newId() : open;
    if (overtaken) delete this.session.unsaved[open];
    this.put(id, overtaken ? { ...work, made: Date.now() } : work, Date.now());
    this.open(id);
    return id;
  }

  remove(id: string): void {
    const stored = this.find(id);
    if (!stored) return;
    this.session.removed.push({ id, title: stored.work.title, text: writeWork(stored.work, stored.time) });
    delete this.session.unsaved[id];
    if (this.prefix) store(this.prefix + id, undefined);
    // There may now be room for the others.
    for (const other of this.all()) if (other.id in this.session.unsaved) this.put(other.id, other.work, other.time);
    this.keepSession();
  }

  /** Puts back the variant that was removed last. */
  restore(): Stored | undefined {
    const removed = this.session.removed.pop();
    const read = removed && readWork(this.game, removed.text);
    if (!read) return undefined;
    // A tab that had it open may have saved it again.
    const id = this.find(removed.id) ? newId() : removed.id;
    this.put(id, read.work, read.time);
    this.keepSession();
    return this.find(id);
  }

  private keys(): string[] {
    return this.prefix ? storedKeys(this.prefix) : [];
  }

  private inStorage(id: string): string | undefined {
    return this.prefix && readStored(this.prefix + id);
  }

  private put(id: string, work: Work, time: number): void {
    const { prefix, session } = this;
    const whole = writeWork(work, time);
    delete session.unsaved[id];
    if (prefix && store(prefix + id, whole)) return;
    session.unsaved[id] = whole;
    let less = work;
    for (const sacrifice of prefix ? SACRIFICES : []) {
      less = { ...less, ...sacrifice };
      if (store(prefix + id, writeWork(less, time))) return;
    }
  }

  private keepSession(): void {
    const { prefix, session } = this;
    if (!prefix || store(prefix, JSON.stringify(session), 'sessionStorage')) return;
    // An older state must not pass for this one after a reload.
    store(prefix, JSON.stringify({ open: session.open, view: {}, unsaved: {}, removed: [] }), 'sessionStorage');
  }

  /** The first format had one draft for the browser and one for each tab. Gives the number that cannot be read. */
  private takeDrafts(key: string): number {
    const damaged = new Set<string>();
    for (const area of ['localStorage', 'sessionStorage'] as const) {
      const text = readStored(key, area);
      if (text === undefined) continue;
      // The same draft gets the same id, however often it is met.
      const id = toHex(sha256(text)).slice(0, 32);
      const draft = readDraft(this.game, text);
      if (!draft) damaged.add(text);
      else if (!this.find(id)) this.put(id, { ...draft, title: 'My variant', made: 0, table: id, future: [] }, 0);
      if (draft && area === 'sessionStorage') this.session.open ??= id;
      const safe = draft ? !(id in this.session.unsaved) : store(`damaged:${key}:${id}`, text);
      if (safe) store(key, undefined, area);
    }
    this.keepSession();
    return damaged.size;
  }

  /** What a newer version wrote stays where that version will look for it. */
  private setAsideDamaged(): number {
    const unreadable = this.keys().filter((key) => !this.find(idOf(key)));
    for (const key of unreadable) {
      const text = readStored(key);
      if (!isNewer(text) && store(`damaged:${key}`, text)) store(key, undefined);
    }
    return unreadable.length;
  }
}
