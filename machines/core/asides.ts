/** Entries that a match keeps in its record and the chart never sees. They are the same in every game. */
import { GameError } from './errors.js';
import type { AnyMove } from './notation.js';
import { sha256, toHex } from './sha256.js';
import { player } from './terms.js';
import { shown } from './text.js';

export type Aside =
  | { readonly type: 'resign' }
  /** Hands an absent player's seat to a bot. */
  | { readonly type: 'replace'; readonly player: number }
  /** Commits to a secret move: `hash` is 64 hex digits. */
  | { readonly type: 'seal'; readonly hash: string }
  /** Opens a seal: `salt` is 32 hex digits, and `move` the sealed move's canonical text. */
  | { readonly type: 'reveal'; readonly salt: string; readonly move: string };

const SPELLINGS = new Map<unknown, [pattern: RegExp, advice: string]>([
  ['resign', [/^resign$/, '"resign" alone']],
  ['replace', [/^replace p[1-9]\d{0,2}$/, '"replace" and a player such as P2']],
  ['seal', [/^seal [\da-f]{64}$/, '"seal" and 64 hex digits']],
  ['reveal', [/^reveal [\da-f]{32} [a-z][a-z\d +-]{0,39}$/, '"reveal", 32 hex digits and the move']],
]);

export const isAside = (move: AnyMove): move is Aside => SPELLINGS.has(move.type);

export function writeAside(aside: Aside): string {
  switch (aside.type) {
    case 'resign':
      return 'resign';
    case 'replace':
      return `replace ${player.write(aside.player)}`;
    case 'seal':
      return `seal ${aside.hash}`;
    case 'reveal':
      return `reveal ${aside.salt} ${aside.move}`;
  }
}

/** Reads lower-case words. Gives nothing if they are not meant as an aside. */
export function readAside(words: string[]): Aside | undefined {
  const [type, first = '', ...rest] = words;
  const spelling = SPELLINGS.get(type);
  if (!spelling) return undefined;
  const text = words.join(' ');
  if (!spelling[0].test(text)) throw new GameError(`${shown(text)} is not a move. Write ${spelling[1]}.`);
  if (type === 'replace') return { type, player: player.read(first)! };
  if (type === 'seal') return { type, hash: first };
  return type === 'reveal' ? { type, salt: first, move: rest.join(' ') } : { type: 'resign' };
}

/**
 * The SHA-256 of `battle West 3 throw rock <salt>`: the game, the seat's label, the seal's own number in the
 * record (from 1), the move and the salt.
 */
export function sealHash(game: string, label: string, number: number, move: string, salt: string): string {
  return toHex(sha256(`${game} ${label} ${number} ${move} ${salt}`));
}
