import type * as v from 'valibot';
import { sha256, toHex } from '../../machines/core/sha256.js';
import type { Pad } from '../../machines/table/stores.js';
import { parsed, readStored, store } from './store.js';

/** Its key is made from what it is about, so the same puzzle or replay finds it on any page. */
export function storedPad(kind: string, subject: string): Pad {
  const key = `${kind}:${toHex(sha256(subject).slice(0, 4))}`;
  return {
    read: <Value>(schema: v.GenericSchema<unknown, Value>) => parsed(schema, readStored(key)),
    write: (value) => store(key, value && JSON.stringify(value)),
  };
}
