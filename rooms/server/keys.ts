import { createHash } from 'node:crypto';
import { shortened, type Kind } from '../shared/links.js';

/** A key is long and random, so a fast hash is as hard to undo as a slow one. */
export const hash = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

/** What the database has of a key. That of a spectator's is the room's id, and so an id is safe to log. */
export const hashOf = (key: string, kind: Kind): string => hash(shortened(key, kind));
