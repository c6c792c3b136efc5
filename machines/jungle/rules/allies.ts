/** Cards in hand, which any seat may play while any monkey is moving, and the last call. */
import { refuse, type Refusal } from '../../core/errors.js';
import type { Seat } from '../../core/seats.js';
import { nameOf, SQUARES } from '../card.js';
import type { Noting } from '../effects.js';
import { BIT, holds, type Ally, type Thing } from '../hand.js';
import { larderOf } from '../larder.js';
import { seatsOf, type Position } from '../position.js';
import { checkEatUnderfoot, digest, gain, HAND_FULL, needsRock } from './foraging.js';
import { allFinished, checkSeat, monkeyOf } from './turns.js';
import type { Check, Rule } from './types.js';
import { REFUSALS } from '../refusals.js';

const NOT_A_PLAYER = refuse('not-allowed', REFUSALS.forPlayers);
const READY_ALREADY = refuse('already-done', REFUSALS.ready);
const NOT_HELD = refuse('cannot-afford', REFUSALS.notInHand);
const HAND_ONLY = refuse('not-now', REFUSALS.eatFromHand);
const COVERED_ALREADY = refuse('already-done', REFUSALS.covered);
const NO_NUTS = refuse('bad-target', REFUSALS.noNut);
const NO_SUCH_RIVAL = refuse('bad-target', REFUSALS.noRival);
const NOT_CARRIED = refuse('bad-target', REFUSALS.notCarried);

const unknown = (item: string): Refusal => refuse('not-understood', REFUSALS.noFood({ item }));

export const checkReady = (position: Position, _: unknown, seat: Seat): Refusal | undefined =>
  seat === 'chance' ? NOT_A_PLAYER : monkeyOf(position, seat).ready ? READY_ALREADY : undefined;

export const checkHeld = (position: Position, seat: Seat, thing: Thing): Refusal | undefined =>
  checkReady(position, thing, seat) ??
  (larderOf(position.options).holds(monkeyOf(position, seat), thing) ? undefined : NOT_HELD);

const checkRival = ({ monkeys }: Position, seat: Seat, rival: number): Refusal | undefined =>
  rival === seat || rival >= monkeys.length ? NO_SUCH_RIVAL : undefined;

export function discard(position: Position, seat: number, ally: Ally, note: Noting): void {
  monkeyOf(position, seat).hand &= ~BIT[ally];
  note?.({ type: 'played', seat, ally });
}

export const checkEat: Check<'eat'> = (position, move, seat) => {
  if (!move.food) return allFinished(position) ? HAND_ONLY : checkEatUnderfoot(position, move, seat);
  if (!Object.hasOwn(position.options.foods, move.food)) return unknown(move.food);
  const refusal = checkHeld(position, seat, move.food);
  return refusal && !checkHeld(position, seat, `whole-${move.food}`) ? needsRock(move.food) : refusal;
};

export const checkHowler: Check = (position, _, seat) =>
  checkHeld(position, seat, 'howler') ?? (monkeyOf(position, seat).covered ? COVERED_ALREADY : undefined);

export const howl: Rule = (position, _, seat, note) => {
  const monkey = monkeyOf(position, seat);
  const refund = Math.min(monkey.landingLoss, monkey.maxStamina - monkey.stamina);
  discard(position, seat, 'howler', note);
  monkey.covered = true;
  monkey.stamina += refund;
  monkey.landingLoss = 0;
  note?.({ type: 'covered', seat, refund });
};

export const checkSquirrel: Check = (position, _, seat) =>
  checkHeld(position, seat, 'squirrel') ?? (position.card.includes('N') ? undefined : NO_NUTS);

export const gatherNuts: Rule = (position, _, seat, note) => {
  const monkey = monkeyOf(position, seat);
  const nuts = SQUARES.filter((square) => position.card[square] === 'N');
  const kept = larderOf(position.options).hasRoom(monkey, 'nut') ? 1 : 0;
  const eaten = holds(monkey, 'rock') ? nuts.length - kept : 0;
  discard(position, seat, 'squirrel', note);
  position.card = position.card.replaceAll('N', '.');
  note?.({ type: 'gathered', seat, squares: nuts.map(nameOf), kept, eaten });
  if (kept) gain(position, seat, 'whole-nut', note);
  for (let count = 0; count < eaten; count++) digest(position, seat, 'nut', 'squirrel', note);
};

export const checkCapuchin: Check<'capuchin'> = (position, { rival, item }, seat) => {
  const larder = larderOf(position.options);
  if (!larder.items.includes(item)) return unknown(item);
  return (
    checkHeld(position, seat, 'capuchin') ??
    checkRival(position, seat, rival) ??
    (larder.holds(monkeyOf(position, rival), item) ? undefined : NOT_CARRIED) ??
    (larder.hasRoom(monkeyOf(position, seat), item) ? undefined : HAND_FULL)
  );
};

export const steal: Rule<'capuchin'> = (position, { rival, item }, seat, note) => {
  discard(position, seat, 'capuchin', note);
  monkeyOf(position, rival).hand &= ~larderOf(position.options).bits[item]!;
  note?.({ type: 'stole', seat, rival, item });
  gain(position, seat, item, note);
};

/** A rival with no poo may be named too: a refusal would give its count away. */
export const checkBeetle: Check<'beetle'> = (position, { rival }, seat) =>
  checkHeld(position, seat, 'beetle') ?? checkRival(position, seat, rival);

export const sendBeetle: Rule<'beetle'> = (position, { rival }, seat, note) => {
  discard(position, seat, 'beetle', note);
  position.beetle = { seat, rival, haul: position.options.beetleStart };
  note?.({ type: 'loaded', ...position.beetle });
};

export const checkBeetlePlayer: Check = ({ beetle }, _, seat) => checkSeat(beetle!.seat, seat);

export const pushBeetle: Rule<'roll'> = (position, { die }, _, note) => {
  const { seat, rival, haul } = position.beetle!;
  const { beetleOdds, beetleGain } = position.options;
  position.beetle = die <= beetleOdds ? { seat, rival, haul: haul + beetleGain } : null;
  note?.({ type: 'rolled', seat, die, for: 'beetle' });
  note?.(position.beetle ? { type: 'loaded', ...position.beetle } : { type: 'fled', seat, rival });
};

/** The poo is the beetle's: his player does not get it. */
export const stopBeetle: Rule = (position, _, __, note) => {
  const beetle = position.beetle!;
  const victim = monkeyOf(position, beetle.rival);
  const taken = Math.min(beetle.haul, victim.poo);
  victim.poo -= taken;
  position.beetle = null;
  note?.({ type: 'robbed', ...beetle, taken });
};

export const callLast: Rule = (_, __, ___, note) => note?.({ type: 'last-call' });

export const sayReady: Rule = (position, _, seat) => {
  monkeyOf(position, seat).ready = true;
};

export const notReady = (position: Position): number[] =>
  seatsOf(position).filter((seat) => !monkeyOf(position, seat).ready);
