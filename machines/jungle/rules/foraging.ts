/** What a monkey does with the thing underfoot: take, eat, groom or open. */
import { refuse, type Refusal } from '../../core/errors.js';
import type { Seat } from '../../core/seats.js';
import { nameOf } from '../card.js';
import type { Effect, Noting } from '../effects.js';
import { ALLY_AT, BIT, holds, type Food, type Item } from '../hand.js';
import { larderOf } from '../larder.js';
import { moverOf, type Position } from '../position.js';
import { oneOf, thingText } from '../things.js';
import { checkTurn, monkeyOf } from './turns.js';
import type { Check, Rule } from './types.js';
import { REFUSALS } from '../refusals.js';

const NOTHING_TO_TAKE = refuse('bad-target', REFUSALS.nothingToTake);
const NOTHING_TO_EAT = refuse('bad-target', REFUSALS.nothingToEat);
const NOBODY_TO_GROOM = refuse('bad-target', REFUSALS.noAlly);
const NO_CHEST = refuse('bad-target', REFUSALS.noChest);
const needsTwig = (food: Food): Refusal => refuse('cannot-afford', REFUSALS.needsTwig({ thing: thingText(food) }));
const ALLY_HELD = refuse('no-room', REFUSALS.hasAlly);

export const needsRock = (food: Food): Refusal => refuse('cannot-afford', REFUSALS.needsRock(oneOf(food)));
export const HAND_FULL = refuse('no-room', REFUSALS.hasItem);

const underfoot = (position: Position, seat: Seat): string => position.card[monkeyOf(position, seat).square]!;

/** Takes what is underfoot off the card, and gives its letter. */
function lift(position: Position, seat: number): string {
  const monkey = monkeyOf(position, seat);
  const letter = underfoot(position, seat);
  const larder = larderOf(position.options);
  position.card = larder.cleared(position.card, monkey.square);
  if (larder.mealAt[letter]?.needs === 'twig') monkey.hand &= ~BIT.twig;
  return letter;
}

function checkTwig(position: Position, seat: Seat): Refusal | undefined {
  const meal = larderOf(position.options).mealAt[underfoot(position, seat)];
  return meal?.needs === 'twig' && !holds(monkeyOf(position, seat), 'twig') ? needsTwig(meal.name) : undefined;
}

/** Ruling: a food that needs a rock is cracked the moment that its holder has a rock. */
export function gain(position: Position, seat: number, item: Item, note: Noting): void {
  const monkey = monkeyOf(position, seat);
  const larder = larderOf(position.options);
  monkey.hand |= larder.bits[item]!;
  if (!holds(monkey, 'rock')) return;
  for (const { name, whole } of larder.meals) {
    if (whole === name || !larder.holds(monkey, whole)) continue;
    monkey.hand ^= larder.handOf([whole, name]);
    note?.(name === 'nut' ? { type: 'cracked', seat } : { type: 'cracked', seat, food: name });
  }
}

type Source = Extract<Effect, { type: 'ate' }>['from'];

export function digest(position: Position, seat: number, food: Food, from: Source, note: Noting): void {
  const monkey = monkeyOf(position, seat);
  const { poo, stamina: most } = position.options.foods[food]!;
  const stamina = Math.min(most, monkey.maxStamina - monkey.stamina);
  monkey.stamina += stamina;
  monkey.poo += poo;
  note?.({ type: 'ate', seat, food, from, stamina, poo });
}

export const checkTake: Check = (position, move, seat) => {
  const refusal = checkTurn(position, move, seat);
  if (refusal) return refusal;
  const larder = larderOf(position.options);
  const item = larder.itemAt[underfoot(position, seat)];
  if (!item) return NOTHING_TO_TAKE;
  return larder.hasRoom(monkeyOf(position, seat), item) ? checkTwig(position, seat) : HAND_FULL;
};

export const take: Rule = (position, _, seat, note) => {
  const item = larderOf(position.options).itemAt[lift(position, seat)]!;
  note?.({ type: 'took', seat, item, square: nameOf(monkeyOf(position, seat).square) });
  gain(position, seat, item, note);
};

export const checkEatUnderfoot: Check = (position, move, seat) => {
  const refusal = checkTurn(position, move, seat);
  if (refusal) return refusal;
  const meal = larderOf(position.options).mealAt[underfoot(position, seat)];
  if (!meal) return NOTHING_TO_EAT;
  return meal.needs === 'rock' && !holds(monkeyOf(position, seat), 'rock')
    ? needsRock(meal.name)
    : checkTwig(position, seat);
};

export const eat: Rule<'eat'> = (position, { food }, seat, note) => {
  const { bits, mealAt } = larderOf(position.options);
  if (food) monkeyOf(position, seat).hand &= ~bits[food]!;
  digest(position, seat, food ?? mealAt[lift(position, seat)]!.name, food ? 'hand' : 'card', note);
};

export const checkGroom: Check = (position, move, seat) => {
  const refusal = checkTurn(position, move, seat);
  if (refusal) return refusal;
  const ally = ALLY_AT[underfoot(position, seat)];
  if (!ally) return NOBODY_TO_GROOM;
  return holds(monkeyOf(position, seat), ally) ? ALLY_HELD : undefined;
};

export const groom: Rule = (position, _, seat, note) => {
  const monkey = monkeyOf(position, seat);
  const ally = ALLY_AT[lift(position, seat)]!;
  monkey.hand |= BIT[ally];
  note?.({ type: 'groomed', seat, ally, square: nameOf(monkey.square) });
};

export const checkOpen: Check = (position, move, seat) =>
  checkTurn(position, move, seat) ?? (underfoot(position, seat) === 'X' ? undefined : NO_CHEST);

export const open: Rule = (position, _, seat, note) => {
  lift(position, seat);
  note?.({ type: 'opened', seat, square: nameOf(monkeyOf(position, seat).square) });
};

export const settleChest: Rule<'roll'> = (position, { die }, _, note) => {
  const seat = moverOf(position);
  const monkey = monkeyOf(position, seat);
  note?.({ type: 'rolled', seat, die, for: 'chest' });
  if (die <= position.options.trapOdds) {
    monkey.trapCards = position.options.trapCards;
    note?.({ type: 'trapped', seat });
  } else {
    note?.({ type: 'found', seat, kept: !holds(monkey, 'dungarees') });
    gain(position, seat, 'dungarees', note);
  }
};
