/** A code is `MGZ`, the format's version, four digits of length, a payload, and six digits of CRC-32. */
import { GameError } from '../core/errors.js';
import { DIGITS } from './range-coder.js';
import { checkFormat, FORMAT } from './syntax.js';
import { WORDS } from './words.js';

/** Capitals, which a phone leaves alone. */
const PREFIX = 'MGZ';
const HEAD = 8;
const TAIL = 6;

/** What wrapping and quoting put inside a code. */
const GAP = '[\\s>=\\\\]';

/** How a code begins, even if it was wrapped there. */
export const CODE_START = [...PREFIX, '\\d'].join(`${GAP}{0,40}`);

export function crc32(text: string): number {
  let crc = -1;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

const inDigits = (number: number, width: number): string =>
  width ? inDigits(Math.floor(number / DIGITS.length), width - 1) + DIGITS[number % DIGITS.length] : '';

export function frame(payload: string): string {
  const body = PREFIX + FORMAT + inDigits(HEAD + payload.length + TAIL, 4) + payload;
  return body + inDigits(crc32(body), TAIL);
}

/** Gathers the code that begins at `start`, across line ends and quote marks, and checks it. */
export function unframe(text: string, start: number, spend: (work: number) => void): { payload: string; end: number } {
  const words = new RegExp(`${GAP}*([a-z\\d]+)`, 'iy');
  words.lastIndex = start;
  let code = '';
  const gather = (length: number): void => {
    for (let word; code.length < length && (word = words.exec(text)); code += word[1]) spend(word[0].length);
    if (code.length < length) throw new GameError(WORDS.cutShort);
  };
  gather(HEAD);
  checkFormat(code[PREFIX.length]!);
  const length = [...code.slice(HEAD - 4, HEAD)].reduce((sum, digit) => sum * DIGITS.length + DIGITS.indexOf(digit), 0);
  gather(length);
  const payload = code.slice(HEAD, -TAIL);
  if (frame(payload) !== code) throw new GameError(WORDS.damaged);
  return { payload, end: words.lastIndex };
}
