/** Drawing a card, and laying it under the monkeys. */
import { refuse } from '../../core/errors.js';
import type { Seat } from '../../core/seats.js';
import { rotated, ROTATIONS } from '../card.js';
import type { MoveOf } from '../notation.js';
import { drawerOf, faceOf, type Position } from '../position.js';
import { allowed, checkChance, checkTurn } from './turns.js';
import type { Check, Rule } from './types.js';
import { meetPredator } from './walking.js';
import { REFUSALS } from '../refusals.js';

const NO_SUCH_CARD = refuse('bad-target', REFUSALS.noCard);
const DRAWN_ALREADY = refuse('already-done', REFUSALS.drawn);

export const checkCard: Check<'card'> = (position, move, seat) =>
  checkChance(position, move, seat) ??
  (move.card > position.options.deck.length ? NO_SUCH_CARD : undefined) ??
  (position.drawn.includes(move.card) ? DRAWN_ALREADY : undefined);

export const listCards = (position: Position, seat: Seat): MoveOf<'card'>[] =>
  position.options.deck
    .map((_, index): MoveOf<'card'> => ({ type: 'card', card: index + 1 }))
    .filter((move) => !checkCard(position, move, seat));

export const draw: Rule<'card'> = (position, { card }, _, note) => {
  position.drawn = [...position.drawn, card];
  position.card = faceOf(position.options.deck[card - 1]!, position.options);
  position.finished = 0;
  note?.({ type: 'drawn', seat: drawerOf(position), card, count: position.drawn.length });
};

export const listRotations = allowed(
  ROTATIONS.map((degrees): MoveOf<'rotate'> => ({ type: 'rotate', degrees })),
  checkTurn,
);

export const lay: Rule<'rotate'> = (position, { degrees }, drawer, note) => {
  const { stamina, trapCost, layingCost } = position.options;
  position.card = rotated(position.card, degrees);
  note?.({ type: 'laid', seat: drawer, degrees });
  position.monkeys.forEach((monkey, seat) => {
    monkey.stamina = monkey.maxStamina = monkey.trapCards ? Math.max(0, stamina - trapCost) : stamina;
    monkey.trapCards = Math.max(0, monkey.trapCards - 1);
    monkey.covered = false;
    // Ruling: the drawer pays before it lands, so the howler never gives that back.
    if (seat === drawer) monkey.stamina = Math.max(0, monkey.stamina - layingCost);
    const rested = monkey.stamina;
    meetPredator(position, seat, true, note);
    monkey.landingLoss = rested - monkey.stamina;
  });
};

export const lastCardPlayed = ({ drawn, options }: Position): boolean => drawn.length === options.cards;
