/** The legal moves while monkeys move and at the last call. Each is put to the same check as its guard. */
import type { Seat } from '../../core/seats.js';
import { nameOf, NEIGHBOURS, SQUARES } from '../card.js';
import { holds } from '../hand.js';
import { larderOf } from '../larder.js';
import type { Move, MoveOf } from '../notation.js';
import { moverOf, type Position } from '../position.js';
import * as allies from './allies.js';
import { checkEatUnderfoot, checkGroom, checkOpen, checkTake } from './foraging.js';
import { allowed, monkeyOf, NO_MOVES } from './turns.js';
import type { Check } from './types.js';
import { checkGo, checkSpider } from './walking.js';

const SEATS = [0, 1, 2, 3];
const DONE: Move = { type: 'done' };
const READY: Move = { type: 'ready' };
const HOWLER: Move = { type: 'howler' };
const SQUIRREL: Move = { type: 'squirrel' };
const STEPS = SQUARES.map((square): MoveOf<'go'> => ({ type: 'go', square: nameOf(square) }));

const UNDERFOOT: readonly [Move, Check][] = [
  [{ type: 'eat' }, checkEatUnderfoot],
  [{ type: 'take' }, checkTake],
  [{ type: 'groom' }, checkGroom],
  [{ type: 'open' }, checkOpen],
];

const listSwings = allowed(
  STEPS.map(({ square }): MoveOf<'spider'> => ({ type: 'spider', square })),
  checkSpider,
);
const listThefts = (position: Position, seat: number): Move[] =>
  SEATS.flatMap((rival) =>
    larderOf(position.options).items.map((item): MoveOf<'capuchin'> => ({ type: 'capuchin', rival, item })),
  ).filter((move) => !allies.checkCapuchin(position, move, seat));
const listBeetles = allowed(
  SEATS.map((rival): MoveOf<'beetle'> => ({ type: 'beetle', rival })),
  allies.checkBeetle,
);

export const listBeetleChoices = allowed<Move>([{ type: 'push' }, { type: 'stop' }], allies.checkBeetlePlayer);

/** What may be played from the hand even at the last call. */
function listHand(position: Position, seat: number): Move[] {
  const monkey = monkeyOf(position, seat);
  const larder = larderOf(position.options);
  const moves: Move[] = [];
  for (const { name: food } of larder.meals) {
    if (larder.holds(monkey, food) && !allies.checkEat(position, { type: 'eat', food }, seat))
      moves.push({ type: 'eat', food });
  }
  if (holds(monkey, 'capuchin')) moves.push(...listThefts(position, seat));
  if (holds(monkey, 'beetle')) moves.push(...listBeetles(position, seat));
  return moves;
}

/** Adds what the mover can do with the thing underfoot, the most usual first. */
export function listUnderfoot(position: Position, seat: number, moves: Move[] = []): Move[] {
  for (const [move, check] of UNDERFOOT) if (!check(position, move, seat)) moves.push(move);
  return moves;
}

export function listMoving(position: Position, seat: Seat): readonly Move[] {
  if (seat === 'chance') return NO_MOVES;
  const monkey = monkeyOf(position, seat);
  const moves = monkey.hand ? listHand(position, seat) : [];
  if (!allies.checkHowler(position, HOWLER, seat)) moves.push(HOWLER);
  if (!allies.checkSquirrel(position, SQUIRREL, seat)) moves.push(SQUIRREL);
  if (seat !== moverOf(position)) return moves;
  for (const next of NEIGHBOURS[monkey.square]!) if (!checkGo(position, STEPS[next]!, seat)) moves.push(STEPS[next]!);
  listUnderfoot(position, seat, moves);
  if (holds(monkey, 'spider')) moves.push(...listSwings(position, seat));
  moves.push(DONE);
  return moves;
}

export const listLastCall = (position: Position, seat: Seat): readonly Move[] =>
  seat === 'chance' || allies.checkReady(position, READY, seat) ? NO_MOVES : [...listHand(position, seat), READY];
