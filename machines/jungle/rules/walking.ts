/** Steps, swings and predators. */
import { refuse } from '../../core/errors.js';
import { distance, isPredator, nameOf, squareOf } from '../card.js';
import type { Noting } from '../effects.js';
import { holds } from '../hand.js';
import { larderOf } from '../larder.js';
import type { Options } from '../options.js';
import type { Position } from '../position.js';
import { checkHeld, discard } from './allies.js';
import { checkTurn, monkeyOf } from './turns.js';
import type { Check, Rule } from './types.js';
import { REFUSALS } from '../refusals.js';

const NOT_NEXT_DOOR = refuse('out-of-reach', REFUSALS.notAStep);
const TIRED = refuse('cannot-afford', REFUSALS.tired);
const NO_OTHER_TREE = refuse('bad-target', REFUSALS.swing);

export const stepCost = (letter: string, dungarees: boolean, options: Options): number =>
  larderOf(options).isTree(letter) ? (dungarees ? options.dungareesCost : options.treeCost) : options.groundCost;

/** Ruling: a step along one jaguar is safe. Two squares of jaguar that touch are always the same animal. */
export const stepBites = (from: string, to: string): boolean => to === 'S' || (to === 'J' && from !== 'J');

export function meetPredator({ card, monkeys, options }: Position, seat: number, landing: boolean, note: Noting): void {
  const monkey = monkeys[seat]!;
  const letter = card[monkey.square]!;
  if (!isPredator(letter)) return;
  const lost = Math.min(monkey.stamina, options.predatorCost);
  const met = { seat, predator: letter === 'S' ? 'boa' : 'jaguar', square: nameOf(monkey.square) } as const;
  if (!monkey.covered) monkey.stamina -= lost;
  note?.(monkey.covered ? { type: 'spared', ...met, saved: lost } : { type: 'bitten', ...met, lost, landing });
}

export const checkGo: Check<'go'> = (position, move, seat) => {
  const refusal = checkTurn(position, move, seat);
  if (refusal) return refusal;
  const monkey = monkeyOf(position, seat);
  const to = squareOf(move.square);
  if (distance(monkey.square, to) !== 1) return NOT_NEXT_DOOR;
  return stepCost(position.card[to]!, holds(monkey, 'dungarees'), position.options) > monkey.stamina
    ? TIRED
    : undefined;
};

export const go: Rule<'go'> = (position, { square }, seat, note) => {
  const { card, options } = position;
  const monkey = monkeyOf(position, seat);
  const from = monkey.square;
  const to = squareOf(square);
  const cost = stepCost(card[to]!, holds(monkey, 'dungarees'), options);
  monkey.square = to;
  monkey.stamina -= cost;
  monkey.landingLoss = 0;
  note?.({ type: 'moved', seat, from: nameOf(from), to: square, cost });
  if (stepBites(card[from]!, card[to]!)) meetPredator(position, seat, false, note);
};

export const checkSpider: Check<'spider'> = (position, move, seat) => {
  const to = squareOf(move.square);
  return (
    checkTurn(position, move, seat) ??
    checkHeld(position, seat, 'spider') ??
    (larderOf(position.options).isTree(position.card[to]!) && to !== monkeyOf(position, seat).square
      ? undefined
      : NO_OTHER_TREE)
  );
};

export const swing: Rule<'spider'> = (position, { square }, seat, note) => {
  const { options } = position;
  const monkey = monkeyOf(position, seat);
  const from = monkey.square;
  discard(position, seat, 'spider', note);
  monkey.square = squareOf(square);
  monkey.landingLoss = 0;
  const saved =
    (distance(from, monkey.square) - 1) * options.groundCost + stepCost('T', holds(monkey, 'dungarees'), options);
  note?.({ type: 'swung', seat, from: nameOf(from), to: square, saved });
  meetPredator(position, seat, false, note);
};
