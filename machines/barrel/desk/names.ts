/** Who wrote a line, from the ways in which mail programs, forums and chats show a sender. */
import { editDistance } from '../../core/text.js';

const ADDRESS = / ?(?:<[^<> ]+>|[([][^()[\] ]+(?:@| at )[^()[\] ]+[)\]])$/;
const WRAPPED = /^(?:"([^"]+)"|\*\*(.+)\*\*|\[b\](.+)\[\/b\]|<([^<>]+)>)$/i;
/** As old mail programs have it: `ana@example.org (Ana)`. */
const NAME_LAST = /^\S+(?:@| at )\S+ \(([^()]+)\)$/;

export function senderOf(written: string): string {
  const named = NAME_LAST.exec(written)?.[1] ?? (written.replace(ADDRESS, '') || written);
  return named
    .replace(WRAPPED, '$1$2$3$4')
    .replace(/^@(?=\S)/, '')
    .trim();
}

const wordsOf = (name: string): string[] =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[\p{L}\d]+/gu) ?? [];

const sorted = (word: string): string => [...word].sort().join('');

/** Whether two names may well be one person's: a slip of the keys apart, or one with more words than the other. */
export function alike(one: string, other: string): boolean {
  const [fewer = [], more = []] = [one, other].map(wordsOf).sort((a, b) => a.length - b.length);
  if (!fewer.length) return false;
  if (fewer.every((word) => more.includes(word))) return true;
  const [first, second] = [fewer.join(''), more.join('')];
  if (first === second) return true;
  // Names such as Ape1 and Ape2 were numbered to tell them apart.
  if (first.replace(/\d+/g, '0') === second.replace(/\d+/g, '0')) return false;
  const length = Math.max(first.length, second.length);
  return length > 2 && (editDistance(first, second) <= (length < 8 ? 1 : 2) || sorted(first) === sorted(second));
}
