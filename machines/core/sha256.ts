/**
 * SHA-256, for seals and seeds. A plain-http page has no `crypto.subtle`, and a library would take a twentieth of
 * an embed's weight. The tests hold it to Node's own.
 */

const PRIMES: number[] = [];
for (let number = 2; PRIMES.length < 64; number++) if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);

/** The standard's constants are the first 32 bits of the fractions of roots of primes. */
const fraction = (root: number): number => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

const turn = (word: number, bits: number): number => (word >>> bits) | (word << (32 - bits));

type State = [number, number, number, number, number, number, number, number];

/** The digest of a text's UTF-8, as eight words. */
export function sha256(text: string): number[] {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array((bytes.length + 72) & ~63);
  const blocks = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  blocks.setUint32(padded.length - 4, bytes.length * 8);

  let digest = START;
  const words = new Int32Array(64);
  for (let offset = 0; offset < padded.length; offset += 64) {
    let [a, b, c, d, e, f, g, h] = digest as State;
    for (let round = 0; round < 64; round++) {
      if (round < 16) words[round] = blocks.getInt32(offset + 4 * round);
      else {
        const [early, late] = [words[round - 15]!, words[round - 2]!];
        const mixed =
          (turn(early, 7) ^ turn(early, 18) ^ (early >>> 3)) + (turn(late, 17) ^ turn(late, 19) ^ (late >>> 10));
        words[round] = words[round - 16]! + words[round - 7]! + mixed;
      }
      const choice =
        h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[round]! + words[round]!;
      const majority = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(choice + majority) | 0, a, b, c, (d + choice) | 0, e, f, g];
    }
    digest = [a, b, c, d, e, f, g, h].map((word, index) => (word + digest[index]!) | 0);
  }
  return digest;
}

export const toHex = (words: readonly number[]): string =>
  words.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
