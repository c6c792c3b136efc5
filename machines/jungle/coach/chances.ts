/** Each monkey's chance while it forages: its lead in poo, against all that may still happen. */
import type { Random } from '../../core/random.js';
import type { Walker } from '../../core/walker.js';
import type { Work } from '../../review/coach.js';
import { overRolls, softmax, weighted } from '../../review/odds.js';
import { after } from '../bot/habits.js';
import { finishCard } from '../bot/normal.js';
import { bestOf } from '../bot/outings.js';
import { leadOf, priceThings, worthOf } from '../bot/worth.js';
import { moverOf, type Position } from '../position.js';
import type { Jungle } from '../types.js';
import { fightChances } from './fight.js';

/** In the order of `features`, from `test/bench/coach/fit.ts`. */
export const WEIGHTS = [1.87, 1.73, 3.91];

/** How far chance may still swing a lead, in poo: by the cards to come, and in a fight with this much to bid. */
export function swing({ options, drawn, monkeys }: Position): number {
  const poo = monkeys.reduce((sum, monkey) => sum + monkey.poo, 0) / monkeys.length;
  const { banana, nut, bug } = options.foods;
  // The weights were fitted where these three make 6 poo.
  const richness = (banana.poo + nut.poo + bug.poo) / 6;
  return Math.sqrt(60 + 5 * richness * richness * (options.cards - drawn.length) + (poo * poo) / 20);
}

/** The position once this card is played out as `normal` would play it. */
export function settled(walker: Walker<Jungle>): Position {
  const { position, phase } = walker;
  if (phase === 'beetle.choosing') return settled(after(walker, position.beetle!.seat, { type: 'stop' }));
  const prices = priceThings(position, true);
  if (phase !== 'card.laying') return finishCard(walker.clone(), prices).position;
  const drawer = moverOf(position);
  const ends = walker.moves(drawer).map((move) => settled(after(walker, drawer, move)));
  return bestOf(ends, (end) => leadOf(end, drawer, prices))!;
}

/** By seat: its poo, the worth of its hand, and the cards that it has still to draw and so to sweep first. */
export function features(position: Position): number[][] {
  const { monkeys, order, drawn, options } = position;
  const prices = priceThings(position, true);
  const scale = swing(position);
  // A drawer who has paid for laying the card sweeps less of it.
  const sweep = Math.max(0, 1 - options.layingCost / options.stamina);
  return monkeys.map((monkey, seat) => {
    const drawsBefore = (card: number): number => Math.ceil((card - order.indexOf(seat)) / order.length);
    const draws = order.length ? drawsBefore(options.cards) - drawsBefore(drawn.length) : 0;
    return [monkey.poo, worthOf(monkey, prices) - monkey.poo, draws * sweep].map((feature) => feature / scale);
  });
}

export const strengths = (position: Position): number[] => features(position).map((own) => weighted(own, WEIGHTS));

export function* chances(walker: Walker<Jungle>, random: Random): Work<number[]> {
  const { phase } = walker;
  yield;
  if (walker.position.round) return yield* fightChances(walker, random);
  if (phase === 'card.chest' || phase === 'beetle.rolling')
    return yield* overRolls(walker, (next) => chances(next, random));
  return softmax(strengths(settled(walker)));
}
