/**
 * A player's secret is one word for the whole game. Every salt follows from it, and a sealed move is found again by
 * trying each legal one, so the word is all that another device needs.
 */
import { isAside, sealHash, type Aside } from '../core/asides.js';
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import { keyOf } from '../core/random.js';
import { seatLabel } from '../core/seats.js';
import { sha256, toHex } from '../core/sha256.js';
import { historyOf } from '../record/code.js';

export const newSecret = (): string => `secret${toHex(keyOf())}`;

export const secretsIn = (text: string): string[] => text.toLowerCase().match(/secret[\da-f]{32}/g) ?? [];

const digest = (text: string): string => toHex(sha256(text));

/** The history goes into the salt, so that one which was revealed tells nothing in a game that was then rewritten. */
function sealer<T extends GameTypes>(
  match: Match<T>,
  seat: number,
  number: number,
): (secret: string, move: string) => { salt: string; hash: string } {
  const { game } = match;
  const history = digest(historyOf(match.record, number - 1));
  return (secret, move) => {
    const salt = digest(`${secret} ${history} ${move}`).slice(0, 32);
    return { salt, hash: sealHash(game.id, seatLabel(game, seat), number, move, salt) };
  };
}

export function sealOf<T extends GameTypes>(match: Match<T>, seat: number, move: string, secret: string): Aside {
  return { type: 'seal', hash: sealer(match, seat, match.steps.length + 1)(secret, move).hash };
}

/** What opens this seat's seal, if it has one and one of the secrets made it. */
export function revealOf<T extends GameTypes>(
  match: Match<T>,
  seat: number,
  secrets: readonly string[],
): Extract<Aside, { type: 'reveal' }> | undefined {
  const seal = match.referee.seals.get(seat);
  if (!seal) return undefined;
  const sealWith = sealer(match, seat, seal.number);
  for (const legal of match.referee.walker.moves(seat)) {
    const move = match.game.format(legal);
    for (const secret of secrets) {
      const { salt, hash } = sealWith(secret, move);
      if (hash === seal.hash) return { type: 'reveal', salt, move };
    }
  }
  return undefined;
}

/** Whether any seal in a game was made with this secret, be it revealed by now or not. */
export function madeASeal<T extends GameTypes>(match: Match<T>, secret: string): boolean {
  const sealedAt = new Map<unknown, number>();
  const revealed = match.steps.some(({ seat, move }, index) => {
    if (!isAside(move) || seat === 'chance') return false;
    if (move.type === 'seal') sealedAt.set(seat, index + 1);
    return move.type === 'reveal' && sealer(match, seat, sealedAt.get(seat)!)(secret, move.move).salt === move.salt;
  });
  return revealed || match.names.some((_, seat) => revealOf(match, seat, [secret]));
}
