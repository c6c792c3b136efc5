/** Where to wait for the next card. */
import { columnOf, distance, isPredator, rowOf, SQUARES } from '../card.js';
import type { Move } from '../notation.js';
import { moverOf, type Position } from '../position.js';
import { findRoutes } from '../routes.js';
import { bestOf, stepTo } from './outings.js';
import { layingTires } from './worth.js';

/** What waiting on a square is worth, in poo. */
export type Liking = (square: number) => number;

const offCentre = (square: number): number[] =>
  [rowOf(square), columnOf(square)].map((at) => Math.abs(at - 2.5)).sort();

/** Most of a card is in reach from its middle. */
export const central: Liking = (square) => -0.07 * offCentre(square).reduce((sum, part) => sum + part);

/**
 * A tired drawer's mean lead after one card, by how many squares it waits from the middle each way, the lesser first.
 * It does best one step in from a corner.
 */
const TIRED_LEADS = [
  [-0.02, 0.49, 0.74],
  [0.49, 1.33, 0.93],
  [0.74, 0.93, 0.87],
];

/**
 * The next drawer does better halfway along an edge, on its rival's side: there turning the card brings the best of it
 * to its feet. The weights are fitted to the mean lead after one card, from every pair of squares.
 */
export function placed({ order, drawn, monkeys, options }: Position, seat: number): Liking {
  const tired = layingTires(options);
  if (order[drawn.length % order.length] !== seat) return tired ? (square) => 3 * central(square) : central;
  const rival = monkeys[order[(drawn.length + 1) % order.length]!]!;
  return (square) => {
    const [along, out] = offCentre(square);
    if (tired) return TIRED_LEADS[along! - 0.5]![out! - 0.5]! - 0.04 * distance(square, rival.square);
    return 0.14 * out! - 0.04 * along! - 0.02 * distance(square, rival.square);
  };
}

/** The safe square that the mover likes best of those that it can walk to, and the next move to that end. */
export function findPost(position: Position, liking: Liking): { move: Move; worth: number } {
  const monkey = position.monkeys[moverOf(position)]!;
  if (position.drawn.length === position.options.cards) return { move: { type: 'done' }, worth: 0 };
  const { costs, pathTo } = findRoutes(position, monkey);
  const safe = SQUARES.filter((own) => !costs[own] || (costs[own] < Infinity && !isPredator(position.card[own]!)));
  const square = bestOf(safe, (own) => liking(own) - costs[own]! / 1000)!;
  const [step] = pathTo(square);
  return { move: step === undefined ? { type: 'done' } : stepTo(step), worth: liking(square) };
}
