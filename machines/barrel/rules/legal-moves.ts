/** Lists what the checks allow. Move objects are made once and shared, which is most of the walker's speed. */
import type { Seat } from '../../core/seats.js';
import { HELD, MOST_ADJUSTED, type Goods, type Move } from '../notation.js';
import { MOST_PLAYERS } from '../options.js';
import type { Position } from '../position.js';
import * as check from './checks.js';
import { isToPost } from './week.js';

const NONE: readonly Move[] = [];
const ALL_GOODS = Object.keys(HELD) as Goods[];
const ROLLS = [1, 2, 3, 4, 5, 6].map((die): Move => ({ type: 'roll', die }));

export const DONE: Move = { type: 'done' };
export const BUY: Move = { type: 'buy' };
export const CLAIM: Move = { type: 'claim' };

export const AT_PLAYER = Array.from(
  { length: MOST_PLAYERS },
  (_, player): Record<'next' | 'monkey' | 'gunpowder', Move> => ({
    next: { type: 'next', player },
    monkey: { type: 'fire', player, goods: 'monkey' },
    gunpowder: { type: 'fire', player, goods: 'gunpowder' },
  }),
);

type BarrelMoves = Readonly<Record<'add' | 'cull' | 'invade' | 'fire' | 'smash', Move>>;

const byBarrel: BarrelMoves[] = [];

export const atBarrel = (barrel: number): BarrelMoves =>
  (byBarrel[barrel] ??= {
    add: { type: 'add', barrel },
    cull: { type: 'cull', barrel },
    invade: { type: 'invade', barrel },
    fire: { type: 'fire', barrel },
    smash: { type: 'smash', barrel },
  });

function listGifts(position: Position, seat: number, moves: Move[]): void {
  const offer = (move: Extract<Move, { type: 'give' }>): unknown =>
    !check.mayGive(position, seat, move) && moves.push(move);
  for (const player of position.players.keys()) {
    for (const goods of ALL_GOODS) for (let amount = 1; offer({ type: 'give', player, amount, goods });) amount++;
    for (const { id } of position.barrels) offer({ type: 'give', player, barrel: id });
  }
}

export function announcements(position: Position, seat: Seat): readonly Move[] {
  if (seat === 'chance' || check.mayAnnounce(position, seat)) return NONE;
  const moves = [DONE];
  if (!check.mayBuy(position, seat)) moves.push(BUY);
  const { barrels } = position;
  const armed = !check.mayFire(position, seat);
  const smashing = !check.maySmash(position, seat);
  for (let place = 0; place < barrels.length; place++) {
    const barrel = barrels[place]!;
    const own = atBarrel(barrel.id);
    if (!check.mayAdd(position, seat, barrel)) moves.push(own.add);
    if (!check.mayCull(position, seat, barrel)) moves.push(own.cull);
    if (!check.mayInvade(position, seat, barrel)) moves.push(own.invade);
    if (armed && !check.mayShell(position, seat, barrel)) moves.push(own.fire);
    if (smashing) moves.push(own.smash);
  }
  if (armed) {
    for (let player = 0; player < position.players.length; player++) {
      if (!check.mayShoot(position, seat, player, 'monkey')) moves.push(AT_PLAYER[player]!.monkey);
      if (!check.mayShoot(position, seat, player, 'gunpowder')) moves.push(AT_PLAYER[player]!.gunpowder);
    }
  }
  if (!check.mayClaim(position)) moves.push(CLAIM);
  if (position.options.transfers) listGifts(position, seat, moves);
  return moves;
}

export function draws({ players }: Position, seat: Seat): readonly Move[] {
  if (seat !== 'chance') return NONE;
  const moves: Move[] = [];
  for (let player = 0; player < players.length; player++)
    if (isToPost(players[player]!)) moves.push(AT_PLAYER[player]!.next);
  return moves;
}

export const rolls = (_: Position, seat: Seat): readonly Move[] => (seat === 'chance' ? ROLLS : NONE);

export function deskMoves(position: Position, seat: Seat): readonly Move[] {
  if (seat !== 'chance') return announcements(position, seat);
  const moves: Move[] = [{ type: 'week' }];
  for (const player of position.players.keys()) {
    if (!check.checkJoin(position, { type: 'join', player }, seat)) moves.push({ type: 'join', player });
    else {
      for (const goods of ALL_GOODS) {
        for (
          let amount = MOST_ADJUSTED;
          amount >= -Math.min(MOST_ADJUSTED, position.players[player]![HELD[goods]]);
          amount--
        ) {
          const move = { type: 'adjust', player, amount, goods } as const;
          if (!check.checkAdjust(position, move, seat)) moves.push(move);
        }
      }
    }
  }
  return moves;
}
