/** The lists that were pasted at a page's desk. Each tab writes one of its own, so that no tab overwrites another's. */
import * as v from 'valibot';
import { idOf, newId, pageName, parsed, readStored, store, storedKeys } from './store.js';

const PAPERS = v.object({
  list: v.string(),
  week: v.string(),
  /** The report was on show. */
  reported: v.boolean(),
});

const STORED = v.object({ version: v.literal(1), time: v.number(), papers: PAPERS });

/** What a tab has on its desk, and the stored list that is its own, as it last wrote it. */
const SESSION = v.object({ papers: PAPERS, own: v.optional(v.object({ id: v.string(), list: v.string() })) });

export type Papers = v.InferOutput<typeof PAPERS>;

export interface KeptList extends v.InferOutput<typeof STORED> {
  readonly id: string;
}

export class DeskLists {
  private readonly prefix = `desk:${encodeURIComponent(pageName())}:`;
  private session: v.InferOutput<typeof SESSION>;

  /** A new tab begins with the newest list. */
  constructor() {
    this.dropOutgrown();
    const papers = this.all()[0]?.papers ?? { list: '', week: '', reported: false };
    this.session = parsed(SESSION, readStored(this.prefix, 'sessionStorage')) ?? { papers };
    this.keepSession();
  }

  get papers(): Papers {
    return this.session.papers;
  }

  /** The stored lists that differ from this tab's, newest first. */
  others(): KeptList[] {
    return this.all().filter(({ papers }) => papers.list !== this.papers.list);
  }

  /** Makes a stored list this tab's own. */
  open({ id, papers }: KeptList): void {
    this.session = { papers, own: { id, list: papers.list } };
    this.keepSession();
  }

  /** An empty list is not kept. Says whether the browser took it. */
  write(papers: Papers): boolean {
    const { own } = this.session;
    // A duplicated tab believes the same list to be its own.
    const id = own && this.read(this.prefix + own.id)?.papers.list === own.list ? own.id : newId();
    const text = papers.list.trim() ? JSON.stringify({ version: 1, time: Date.now(), papers }) : undefined;
    const saved = store(this.prefix + id, text);
    this.session = { papers, own: saved ? { id, list: papers.list } : own };
    this.keepSession();
    return saved || !text;
  }

  private keepSession(): void {
    // An older list must not pass for this one after a reload.
    if (!store(this.prefix, JSON.stringify(this.session), 'sessionStorage'))
      store(this.prefix, undefined, 'sessionStorage');
  }

  private read(key: string): KeptList | undefined {
    const stored = parsed(STORED, readStored(key));
    return stored && { ...stored, id: idOf(key) };
  }

  private all(): KeptList[] {
    return storedKeys(this.prefix)
      .flatMap((key) => this.read(key) ?? [])
      .sort((one, other) => other.time - one.time);
  }

  /** A list grows week by week, and one that a newer list holds whole need not be kept as well. */
  private dropOutgrown(): void {
    const all = this.all();
    all.forEach(({ id, papers: { list } }, at) => {
      if (all.slice(0, at).some(({ papers }) => papers.list.includes(list))) store(this.prefix + id, undefined);
    });
  }
}
