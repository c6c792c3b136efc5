/** The roll-off and the monkeys' places on the starter, or else the setup. */
import { refuse } from '../../core/errors.js';
import { nameOf, squareOf, SQUARES } from '../card.js';
import { larderOf } from '../larder.js';
import type { MoveOf } from '../notation.js';
import { faceOf, type Position } from '../position.js';
import { readSetup } from '../setup.js';
import { allowed, checkTurn, finish } from './turns.js';
import type { Check, Rule } from './types.js';
import { REFUSALS } from '../refusals.js';

const NOT_A_TREE = refuse('bad-target', REFUSALS.notATree);
const TREE_TAKEN = refuse('no-room', REFUSALS.treeTaken);

/** The highest group that is still tied. */
const tiedOf = ({ ranks }: Position): readonly number[] | undefined => ranks.find((group) => group.length > 1);

export const orderSettled = ({ order }: Position): boolean => order.length > 0;

export const rollOff: Rule<'roll'> = (position, { die }, _, note) => {
  const { monkeys, options } = position;
  const tied = tiedOf(position)!;
  const seat = tied[Math.floor(position.dice / options.rollOffDice)]!;
  monkeys[seat]!.rolled = die + (position.dice++ % options.rollOffDice ? monkeys[seat]!.rolled : 0);
  note?.({ type: 'rolled', seat, die, for: 'order' });
  if (position.dice < tied.length * options.rollOffDice) return;

  const sums = [...new Set(tied.map((own) => monkeys[own]!.rolled))].sort((a, b) => b - a);
  const parted = sums.map((sum) => tied.filter((own) => monkeys[own]!.rolled === sum));
  position.ranks = position.ranks.flatMap((group) => (group === tied ? parted : [group]));
  position.dice = 0;
  const next = tiedOf(position);
  if (!next) position.order = position.ranks.flat();
  note?.(next ? { type: 'tied', seats: [...next] } : { type: 'ordered', order: [...position.order] });
};

export const checkStart: Check<'start'> = (position, move, seat) => {
  const square = squareOf(move.square);
  return (
    checkTurn(position, move, seat) ??
    (larderOf(position.options).isTree(position.card[square]!) ? undefined : NOT_A_TREE) ??
    (position.monkeys.some((monkey) => monkey.square === square) ? TREE_TAKEN : undefined)
  );
};

export const place: Rule<'start'> = (position, { square }, seat, note) => {
  position.monkeys[seat]!.square = squareOf(square);
  note?.({ type: 'placed', seat, square });
  finish(position);
};

export const listStarts = allowed(
  SQUARES.map((square): MoveOf<'start'> => ({ type: 'start', square: nameOf(square) })),
  checkStart,
);

export const isSetUp = ({ options }: Position): boolean => options.setup.length > 0;

/** The first card counts as drawn and laid, and nobody is bitten for standing where they were put. */
export const setUp: Rule = (position) => {
  const { options } = position;
  const { card = options.deck[0]!, monkeys } = readSetup(options.setup);
  position.card = faceOf(card, options);
  position.drawn = [1];
  position.order = monkeys.map(({ seat }) => seat);
  for (const { seat, square, stamina = options.stamina, things } of monkeys) {
    const hand = larderOf(options).handOf(things);
    Object.assign(position.monkeys[seat]!, { square: squareOf(square), stamina, hand });
  }
};
