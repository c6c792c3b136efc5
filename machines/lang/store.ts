/** The phrases that a page has, in any language. Every script on the page shares them, whichever came first. */

/** Lingui's compiled form of a message: text, and `[name, type, cases]` for each value. */
export type Compiled = readonly (string | readonly [name: string, type?: string, format?: unknown])[];

export type Messages = Readonly<Record<string, string | Compiled>>;

interface Store {
  /** A later entry wins. */
  readonly entries: (readonly [lang: string, messages: Messages])[];
  /** Goes up at each change. */
  edition: number;
  /** Reads plurals. Only the optional script has it. */
  compile?: (message: string) => Compiled;
}

export const PHRASES_ADDED = 'monkey-phrases';

const page = globalThis as Record<symbol, Store | undefined>;
const SHARED = Symbol.for(PHRASES_ADDED);
const empty: Store = { entries: [], edition: 0 };

/** A page that adds no phrases is left with no global. */
export const store = (): Store => page[SHARED] ?? empty;

export function change(make: (store: Store) => unknown): void {
  make((page[SHARED] ??= { entries: [], edition: 0 }));
  store().edition++;
  (globalThis as Partial<EventTarget>).dispatchEvent?.(new Event(PHRASES_ADDED));
}

/** `pt_BR` and `PT-br` are `pt-br`. What is no language tag is English. */
export function tagOf(lang: unknown): string {
  const tag = String(lang).trim().toLowerCase().replaceAll('_', '-');
  return /^[a-z]{2,3}(-[a-z\d]{1,8})*$/.test(tag) ? tag : 'en';
}

/** Rewords some phrases of a language, or supplies them all. They win over a language's own script. */
export function addPhrases(lang: string, messages: Messages): void {
  change(({ entries }) => entries.push([tagOf(lang), messages]));
}
