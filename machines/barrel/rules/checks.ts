/** Each rule's "may I?". The chart's guards and the list of legal moves both ask here. */
import type { Check } from '../../core/chart.js';
import type { Refusal } from '../../core/errors.js';
import type { Seat } from '../../core/seats.js';
import { waysOn } from '../life.js';
import { HELD, type Move, type MoveOf } from '../notation.js';
import { barrelOf, NOBODY, type Barrel, type Player, type Position } from '../position.js';
import * as no from '../refusals.js';

type Answer = Refusal | undefined;

/** Whether a player who may announce at all may do this to a barrel that stands. */
type BarrelCheck = (position: Position, seat: number, barrel: Barrel) => Answer;

export const mayBuy = ({ players, options }: Position, seat: number): Answer =>
  players[seat]!.ergs < options.barrelCost ? no.TOO_FEW.ergs : undefined;

export const maySmash = ({ players, options }: Position, seat: number): Answer =>
  players[seat]!.ergs < options.smashCost ? no.TOO_FEW.ergs : undefined;

export const mayAdd: BarrelCheck = ({ players, options }, seat, barrel) => {
  if (!waysOn(barrel, options).add) return no.IS_FULL;
  return players[seat]!.monkeys ? undefined : no.TOO_FEW.monkey;
};

export const mayCull: BarrelCheck = ({ options }, seat, barrel) => {
  if (barrel.owner !== seat) return no.NOT_OWNER;
  return waysOn(barrel, options).cull ? undefined : no.IS_EMPTY;
};

export const mayInvade: BarrelCheck = ({ options }, _, barrel) =>
  waysOn(barrel, options).invade ? undefined : no.NOT_FULL;

export const mayFire = ({ players }: Position, seat: number): Answer =>
  players[seat]!.gunpowder ? undefined : no.TOO_FEW.gunpowder;

export const mayShell: BarrelCheck = (position, seat, barrel) =>
  mayFire(position, seat) ?? (waysOn(barrel, position.options).fire ? undefined : no.IS_EMPTY);

const playerIn = ({ players }: Position, seat: number): Player | undefined =>
  players[seat]?.status === 'absent' ? undefined : players[seat];

export function mayShoot(position: Position, seat: number, player: number, goods: 'monkey' | 'gunpowder'): Answer {
  const target = playerIn(position, player);
  if (!target) return no.NO_PLAYER;
  const count = goods === 'monkey' ? target.monkeys : target.gunpowder;
  // Ruling: a gunpowder monkey cannot be its own target.
  if (player === seat && goods === 'gunpowder' && count === 1) return no.TAKES_TWO;
  return mayFire(position, seat) ?? (count ? undefined : no.NONE_TO_HIT[goods]);
}

export function mayClaim({ barrelled, players }: Position): Answer {
  if (barrelled) return no.STILL_BARRELLED;
  let armed = 0;
  for (const { gunpowder } of players) if (gunpowder) armed++;
  return armed > 1 ? no.SEVERAL_ARMED : armed ? undefined : no.NOBODY_ARMED;
}

export function mayGive(position: Position, seat: number, move: MoveOf<'give'>): Answer {
  if (!position.options.transfers) return no.NO_TRANSFERS;
  if (!playerIn(position, move.player)) return no.NO_PLAYER;
  if (move.player === seat) return no.TO_SELF;
  if ('goods' in move)
    return position.players[seat]![HELD[move.goods]] < move.amount ? no.TOO_FEW[move.goods] : undefined;
  const barrel = barrelOf(position, move.barrel);
  return barrel ? (barrel.owner === seat ? undefined : no.NOT_OWNER) : no.NO_BARREL;
}

export function mayAnnounce({ players, poster }: Position, seat: Seat): Answer {
  if (seat === 'chance') return no.FOR_PLAYERS;
  if (poster !== NOBODY) return seat === poster ? undefined : no.NOT_POSTING;
  const { status } = players[seat]!;
  return status === 'to-post' ? undefined : status === 'posted' ? no.IS_DONE : no.NOT_JOINED;
}

function onBarrel(position: Position, seat: number, id: number, check: BarrelCheck): Answer {
  const barrel = barrelOf(position, id);
  return barrel ? check(position, seat, barrel) : no.NO_BARREL;
}

type Announcement = MoveOf<'buy' | 'smash' | 'add' | 'cull' | 'invade' | 'fire' | 'claim' | 'give' | 'done'>;

function checkTerms(position: Position, move: Announcement, seat: number): Answer {
  switch (move.type) {
    case 'done':
      return undefined;
    case 'add':
      return onBarrel(position, seat, move.barrel, mayAdd);
    case 'buy':
      return mayBuy(position, seat);
    case 'smash':
      return onBarrel(position, seat, move.barrel, maySmash);
    case 'cull':
      return onBarrel(position, seat, move.barrel, mayCull);
    case 'invade':
      return onBarrel(position, seat, move.barrel, mayInvade);
    case 'fire':
      return 'goods' in move
        ? mayShoot(position, seat, move.player, move.goods)
        : onBarrel(position, seat, move.barrel, mayShell);
    case 'claim':
      return mayClaim(position);
    case 'give':
      return mayGive(position, seat, move);
  }
}

export const checkAnnouncement: Check<Position, Announcement> = (position, move, seat) =>
  mayAnnounce(position, seat) ?? checkTerms(position, move, seat as number);

export const checkChance: Check<Position, Move> = (_, __, seat) => (seat === 'chance' ? undefined : no.FOR_CHANCE);

export const checkNext: Check<Position, MoveOf<'next'>> = (position, move, seat) => {
  const status = position.players[move.player]?.status;
  return (
    checkChance(position, move, seat) ?? (status === 'to-post' ? undefined : status ? no.HAS_POSTED : no.NO_PLAYER)
  );
};

export const checkJoin: Check<Position, MoveOf<'join'>> = (position, move, seat) => {
  const status = position.players[move.player]?.status;
  return checkChance(position, move, seat) ?? (status === 'absent' ? undefined : status ? no.HAS_JOINED : no.NO_PLAYER);
};

export const checkAdjust: Check<Position, MoveOf<'adjust'>> = (position, move, seat) => {
  if (seat !== 'chance') return no.FOR_CHANCE;
  const player = playerIn(position, move.player);
  if (!player) return no.NO_PLAYER;
  if (!move.amount) return no.NO_CHANGE;
  return player[HELD[move.goods]] + move.amount < 0 ? no.BELOW_ZERO : undefined;
};
