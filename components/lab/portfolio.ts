import { newId, isUsable } from '../storage/store.js';
import type { Work } from '../storage/drafts.js';
import { Variants, type Stored, type View } from '../storage/variants.js';
import { Bench, type Host } from './bench.js';
import type { LabKit } from './lab-kit.js';
import { FIRST_TRIAL } from './trial.js';

const NOTICES = {
  unreadable: 'Some of your saved work could not be read. It has been set aside, not deleted.',
  full: 'This browser’s storage is full, so not all your work is saved. Remove a variant, or keep the code from Publish.',
  blocked: 'This page cannot save your work. Keep the code from Publish.',
  parted: 'Another tab has changed this variant, so your work here goes on in a copy.',
};

/** The designer's variants of one game, one of which is on the bench. */
export class Portfolio {
  /** The last thing that was done to the list. */
  news = '';
  /** Whether the list's less common controls are on show. */
  managing = false;

  private readonly variants: Variants;
  /** `saved` is its work as it was last stored, so that a tab that changes nothing writes nothing. */
  private current: { id: string; readonly bench: Bench; saved: string | undefined } | undefined;
  private toldUnsaved = false;

  /** `options` are what a new variant starts from. With no name, nothing is saved. */
  constructor(
    readonly kit: LabKit,
    readonly host: Host,
    private readonly options: object,
    private readonly name: string | undefined,
  ) {
    this.variants = new Variants(kit.measures.game, name);
  }

  get bench(): Bench {
    if (!this.current) {
      this.lay(this.variants.latest ?? this.blank(), this.variants.view);
      if (this.variants.unreadable) this.bench.notice = NOTICES.unreadable;
    }
    return this.current!.bench;
  }

  get id(): string | undefined {
    return this.current?.id;
  }

  /** When the designer last changed any of them, or -1. */
  get time(): number {
    return Math.max(-1, ...this.variants.all().map(({ time }) => time));
  }

  get removed(): string | undefined {
    return this.variants.removed;
  }

  /** Each variant's id and name. Those of one name are numbered. */
  list(): (readonly [string, string])[] {
    const titles = new Map(this.variants.all().map(({ id, work }) => [id, work.title]));
    const { title } = this.bench;
    titles.set(this.id!, title);
    const met = new Map<string, number>();
    return [...titles].map(([id, own]) => {
      const name = own.trim() || 'Untitled';
      const count = (met.get(name) ?? 0) + 1;
      met.set(name, count);
      return [id, count > 1 ? `${name} (${count})` : name];
    });
  }

  open(id: string): void {
    const stored = this.variants.find(id);
    if (stored && id !== this.id) this.switchTo(stored);
    else this.host.requestUpdate();
  }

  add(): void {
    this.bench.save();
    this.begin(this.blank(), 'Rules');
  }

  duplicate(): void {
    const { bench } = this;
    bench.rest();
    bench.save();
    const blank = this.blank();
    const { made, table } = blank.work;
    this.begin({ ...blank, work: { ...bench.work, title: `Copy of ${bench.title}`, made, table } }, bench.tab);
  }

  /** Opens someone else's rules beside the designer's own. A link that is followed twice makes one variant. */
  receive(title: string, options: object, tab: 'Rules' | 'Play'): void {
    const isSame = ({ work }: Stored): boolean =>
      work.title === title && JSON.stringify(work.present) === JSON.stringify({ options });
    // Stopping a run saves it, which must come before the list is read.
    this.bench.rest();
    this.begin(this.variants.all().find(isSame) ?? this.blank(title, options), tab);
  }

  remove(): void {
    const { bench, variants } = this;
    bench.rest();
    bench.save();
    variants.remove(this.id!);
    this.switchTo(variants.latest ?? this.blank());
  }

  restore(): void {
    const stored = this.variants.restore();
    if (stored) this.switchTo(stored);
    this.warnOfUnsaved();
  }

  tell(news: string): void {
    this.news = news;
    this.host.requestUpdate();
  }

  /** Leaves no worker or timer behind. */
  rest(): void {
    this.current?.bench.rest();
  }

  private blank(title = this.freeTitle(), options = this.options): Stored {
    const id = newId();
    const all = this.variants.all();
    // Later than every other, whatever the clock says, so that it comes last in the list.
    const made = Math.max(Date.now(), ...all.map(({ work }) => work.made + 1));
    const work: Work = {
      ...{ title, made, table: id },
      ...{ present: { options }, past: [], future: [], trial: { ...FIRST_TRIAL, ...this.kit.trial }, thread: '' },
    };
    return { id, work, time: made };
  }

  private freeTitle(): string {
    const taken = new Set(this.variants.all().map(({ work }) => work.title));
    let number = 1;
    while (taken.has(`Variant ${number}`)) number++;
    return `Variant ${number}`;
  }

  private begin(stored: Stored, tab: string): void {
    this.switchTo(stored, tab);
    this.bench.save();
  }

  private switchTo(stored: Stored, tab: string = this.bench.tab): void {
    const { editor } = this.bench.view;
    this.rest();
    this.lay(stored, { tab, editor });
    this.variants.remember(this.bench.view);
    this.tell('');
  }

  private lay({ id, work }: Stored, view: View): void {
    const { variants } = this;
    const whileOpen = (act: () => void) => (): void => {
      if (this.current?.bench === bench) act();
    };
    const bench: Bench = new Bench(this.kit, this.host, work, view, {
      saving: this.name !== undefined,
      keepWork: whileOpen(() => this.keep()),
      keepView: whileOpen(() => variants.remember(bench.view)),
      receive: (title, options) => this.receive(title, options, 'Rules'),
    });
    variants.open(id);
    this.current = { id, bench, saved: variants.find(id) && JSON.stringify(bench.work) };
  }

  private keep(): void {
    const current = this.current!;
    const { work } = current.bench;
    const text = JSON.stringify(work);
    if (text === current.saved) return;
    const id = this.variants.write(work);
    if (id !== current.id) {
      current.bench.made = this.variants.find(id)?.work.made ?? work.made;
      current.bench.notice = NOTICES.parted;
    }
    current.id = id;
    current.saved = JSON.stringify(current.bench.work);
    this.warnOfUnsaved();
  }

  private warnOfUnsaved(): void {
    const { isBehind } = this.variants;
    if (isBehind && !this.toldUnsaved) this.bench.notice = isUsable() ? NOTICES.full : NOTICES.blocked;
    this.toldUnsaved = isBehind;
  }
}
