/** Turns a phrase into words, in the language that is being spoken. */
import type { I18n } from '@lingui/core';
import { setupI18n } from './lingui.generated.js';
import { store, tagOf, type Compiled, type Messages } from './store.js';

/** Something to be said, in no language yet. It is plain JSON. */
export interface Phrase {
  readonly key: string;
  readonly values: Readonly<Record<string, Value>>;
}

/** An array is a list with "and". */
export type Value = string | number | Phrase | readonly Value[] | Series;

/** A list with "or", with commas alone, or of whole sentences. */
export interface Series {
  readonly by: 'or' | 'comma' | 'space';
  readonly items: readonly Value[];
}

/** Words that are the same in every language, or a phrase. */
export type Text = string | Phrase;

interface Voice {
  readonly messages: Messages;
  readonly rtl: boolean;
  readonly lingui: () => I18n;
  readonly list: (by: 'and' | 'or' | 'comma') => Intl.ListFormat;
}

/** By key, the English of each catalogue that this script uses. */
export const ENGLISH: Record<string, string | Compiled> = /* @__PURE__ */ Object.create(null);

const LISTS = { and: {}, or: { type: 'disjunction' }, comma: { type: 'unit', style: 'short' } } as const;
const RTL_LANGUAGE = /^(ar|ckb|dv|fa|he|ps|ur|yi)\b/;
const RTL_LETTER = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

let spoken = 'en';
let voices = new Map<string, readonly Voice[]>();
let edition = 0;
/** A key was met that no language here has. */
let lost = false;

function voiceOf(tag: string, messages: Messages): Voice {
  // Boards and dice have Latin digits, so sentences do too. English lists have no comma before "and".
  const locale = `${tag === 'en' ? 'en-GB' : tag.split('-')[0]}-u-nu-latn`;
  const lists: Record<string, Intl.ListFormat> = {};
  let lingui: I18n | undefined;
  return {
    messages,
    rtl: RTL_LANGUAGE.test(tag),
    lingui: () => (lingui ??= setupI18n({ locale }) as object as I18n),
    list: (by) => (lists[by] ??= new Intl.ListFormat(locale, LISTS[by])),
  };
}

/** Where a phrase is looked for, in order: `pt-br`, `pt`, a page's own English, and ours. */
function chain(): readonly Voice[] {
  const { entries, edition: latest } = store();
  if (edition !== latest) [voices, edition] = [new Map(), latest];
  if (!voices.has(spoken)) {
    const tags = spoken.split('-').map((_, cut, parts) => parts.slice(0, parts.length - cut).join('-'));
    const found = [...new Set([...tags, 'en'])].flatMap((tag) => {
      const given = entries.flatMap(([lang, messages]) => (lang === tag ? [messages] : []));
      return given.length ? voiceOf(tag, Object.assign(Object.create(null), ...given)) : [];
    });
    voices.set(spoken, [...found, voiceOf('en', ENGLISH)]);
  }
  return voices.get(spoken)!;
}

/** A page's message as Lingui takes it. One that cannot be read is reported, and the next language's is used. */
function compiled(key: string, message: string | Compiled | undefined): string | Compiled | undefined {
  if (typeof message !== 'string') return Array.isArray(message) ? message : undefined;
  if (!message.includes('{')) return message;
  const parts = message.split(/\{ *(\w+) *\}/).map((part, index) => (index % 2 ? ([part] as const) : part));
  if (parts.every((part) => typeof part !== 'string' || !part.includes('{'))) return parts;
  const { compile } = store();
  if (!compile) console.warn(`The phrase "${key}" has more than plain {values}, and needs lang/compiler.js.`);
  return compile?.(message);
}

/** Text that runs the other way is set apart, so that it cannot reorder the sentence around it. */
const isolated = (text: string, { rtl }: Voice): string =>
  (rtl ? /[^\s\u0590-\u08ff]/.test(text) : RTL_LETTER.test(text)) ? `\u2068${text}\u2069` : text;

function worded(value: Value, voice: Voice): string {
  if (typeof value === 'number') return voice.lingui().number(value);
  if (typeof value !== 'object') return isolated(`${value ?? ''}`, voice);
  if (!('by' in value || 'length' in value)) return inWords(value);
  const { by, items } = 'by' in value ? value : ({ by: 'and', items: value } as const);
  const words = items.map((item) => (by === 'space' && typeof item === 'string' ? item : worded(item, voice)));
  return by === 'space' ? words.join(' ') : voice.list(by).format(words);
}

/** Whether a message chooses its words by this value, or formats it itself. */
const isTyped = (message: Compiled, name: string): boolean =>
  message.some(
    (part) =>
      typeof part !== 'string' &&
      !!part[1] &&
      (part[0] === name || Object.values(Object(part[2])).some((own) => Array.isArray(own) && isTyped(own, name))),
  );

function inWords({ key, values }: Phrase): string {
  for (const voice of chain()) {
    const message = compiled(key, voice.messages[key]);
    if (message === undefined) continue;
    if (typeof message === 'string') return message;
    const given: Record<string, unknown> = {};
    for (const [name, value] of Object.entries(values)) {
      // Lingui would read a backslash in somebody's name as an escape.
      given[name] = isTyped(message, name) ? value : worded(value, voice).replaceAll('\\', '\\x5c');
    }
    return voice.lingui()._(key, given, { message: message as never });
  }
  lost = true;
  return key;
}

/** With `otherwise`, that is given if the phrase is not known here, as one from a server may not be. */
export function say(value: Value, otherwise?: string): string {
  if (typeof value === 'string') return value;
  lost = false;
  const words = worded(value, chain()[0]!);
  return lost ? (otherwise ?? words) : words;
}

export const language = (): string => spoken;

/** From now on, until somebody else speaks. */
export function speak(lang: string): void {
  spoken = tagOf(lang);
}

/** Does some work in one language. */
export function speaking<Result>(lang: string, work: () => Result): Result {
  const before = spoken;
  if (lang !== before) speak(lang);
  try {
    return work();
  } finally {
    spoken = before;
  }
}

/** The `lang` and `dir` of what is said now. A language that the page has no phrases for comes out as English. */
export function manner(): { readonly lang: string; readonly dir: 'ltr' | 'rtl' } {
  const known = store().entries.some(([tag]) => `${spoken}-`.startsWith(`${tag}-`));
  return { lang: known ? spoken : 'en', dir: chain()[0]!.rtl ? 'rtl' : 'ltr' };
}

/** Changes whenever the same phrase might be said differently. It is empty for our own English. */
export const wording = (): string => (chain().length > 1 ? `${spoken} ${edition}` : '');
