/** SHA-256, for seals and seeds. A plain-http page has no `crypto.subtle`. */
import { sha256 as hash } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

/** The digest of a text's UTF-8, as eight words. */
export function sha256(text: string): number[] {
  const digest = new DataView(hash(utf8ToBytes(text)).buffer);
  return Array.from({ length: 8 }, (_, word) => digest.getInt32(4 * word));
}

export const toHex = (words: readonly number[]): string =>
  words.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
