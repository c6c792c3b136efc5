/** Web storage that never throws: a sandboxed frame refuses it, and it can be full. */
import * as v from 'valibot';
import { keyOf } from '../../machines/core/random.js';
import { toHex } from '../../machines/core/sha256.js';

type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'monkey-games:';

function attempt<Value>(area: Area, use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(globalThis[area]);
  } catch {
    return undefined;
  }
}

export const readStored = (key: string, area: Area = 'localStorage'): string | undefined =>
  attempt(area, (storage) => storage.getItem(PREFIX + key)) ?? undefined;

/** With no value, removes the key. Says whether it worked. */
export const store = (key: string, value: string | undefined, area: Area = 'localStorage'): boolean =>
  attempt(area, (storage) => {
    if (value === undefined) storage.removeItem(PREFIX + key);
    else storage.setItem(PREFIX + key, value);
    return true;
  }) ?? false;

export const storedKeys = (start: string): string[] =>
  (attempt('localStorage', Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

/** Storage is there, so a write that fails has found it full. */
export const isUsable = (): boolean => attempt('localStorage', ({ length }) => length) !== undefined;

/** The key of a thing that there may be many of ends in an id of 32 hex digits. */
export const newId = (): string => toHex(keyOf());

export const idOf = (key: string): string => key.slice(key.lastIndexOf(':') + 1);

/** What a stored text holds, if it is JSON of this shape. */
export function parsed<Value>(schema: v.GenericSchema<unknown, Value>, text: string | undefined): Value | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : undefined;
}

/** This page's address, without what trackers and frames add to it. */
export function pageName(): string {
  const query = location.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !/^(utm_\w+|\w+clid|secret)=/.test(pair));
  return [location.pathname, ...query].join('?');
}
