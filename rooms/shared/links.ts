/**
 * A link is a server's address and a key. The key stands after the `#`, which a browser puts in no request or referrer.
 * Each kind of key begins with the one before it, so a player can hand on an invitation that the server does not keep.
 */
import { GameError } from 'monkey-games';
import { customAlphabet } from 'nanoid';
import { COMPLAINTS, PHRASES, SpokenError } from './words.js';

export const KEY_LENGTHS = { watch: 16, invite: 32, seat: 56 } as const;

export type Kind = keyof typeof KEY_LENGTHS;

export interface Link {
  /** It ends in a slash. */
  readonly server: string;
  readonly kind: Kind;
  readonly key: string;
}

/** Letters and digits only, since forums eat punctuation. */
export const randomWord = customAlphabet('0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz', 16);

/** A fresh key of this kind, in the same room as a shorter one. */
export const lengthened = (key: string, kind: Kind): string => key + randomWord(KEY_LENGTHS[kind] - key.length);

/** The key of a lesser kind that a key holds. */
export const shortened = (key: string, kind: Kind): string => key.slice(0, KEY_LENGTHS[kind]);

export const writeLink = ({ server, key }: Pick<Link, 'server' | 'key'>, kind: Kind): string =>
  `${server}#${kind}-${shortened(key, kind)}`;

export function readServer(address: unknown): string {
  const url = URL.canParse(String(address)) ? new URL(String(address)) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new GameError(COMPLAINTS.notAServer);
  return url.origin + url.pathname.replace(/\/?$/, '/');
}

export function readLink(text: unknown): Link {
  const [, address, kind, key = ''] = /^\s*([^#]+)#(watch|invite|seat)-([a-zA-Z\d]*)/.exec(String(text)) ?? [];
  if (!kind) throw new SpokenError(PHRASES.notALink);
  if (key.length !== KEY_LENGTHS[kind as Kind]) throw new SpokenError(PHRASES.brokenLink);
  return { server: readServer(address), kind: kind as Kind, key };
}
