// eslint-disable-next-line no-control-regex -- Text copied from a terminal may carry its colours.
export const COLOUR_CODE = /\u001b\[[\d;]*m/g;

/** Undoes what editors do to plain text: curled quotes, long dashes, `…`, `×`, and odd or invisible spaces. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200b-\u200f\u2060\u2066-\u2069\ufeff\u00ad]/g, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[^\S\n]/g, ' ')
    .replace(/[“”„″«»]/g, '"')
    .replace(/[‘’′]/g, "'")
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/…/g, '...')
    .replace(/×/g, 'x');
}

/** Anything at all, made short and printable for an error message. */
export function shown(value: unknown): string {
  let text: string;
  try {
    const brief = typeof value === 'string' ? value.slice(0, 61) : value;
    text = typeof brief === 'number' ? String(brief) : (JSON.stringify(brief) ?? typeof brief);
  } catch {
    text = typeof value;
  }
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

/** A pattern for this very text. */
export const literally = (text: string): string =>
  text.replace(/[^\w ]/g, (sign) => (sign < '\x7f' ? `\\${sign}` : sign));

/** `a, b or c` */
export function listed(words: readonly (string | number)[], last: 'and' | 'or' = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`;
}

/** `1 monkey`, `3 monkeys` */
export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + (from[i] === to[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[to.length]!;
}

/** The name most like a misspelt one. */
export function nearest(word: string, names: readonly string[]): string | undefined {
  const given = word.slice(0, 40).toLowerCase();
  const distances = names.map((name) => editDistance(given, name.toLowerCase()));
  return names[distances.indexOf(Math.min(...distances))];
}
