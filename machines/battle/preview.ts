/** What a move would do, worked out from a view by the rules' own functions. */
import type { Draws } from '../core/own-bot.js';
import type { Seat } from '../core/seats.js';
import * as forecast from './forecast.js';
import { mapOf } from './map.js';
import { HANDS } from './notation.js';
import { hexOf, type Field, type Position } from './position.js';
import { SIDES, type Side, type Squad } from './squads.js';
import type { View } from './types.js';

/** A board asks about many hexes of one view. */
const fields = new WeakMap<View, Field>();

function fieldOf(view: View): Field {
  const known = fields.get(view);
  if (known) return known;
  const { hexes, places } = mapOf(view.options);
  const at = hexes.map((): Squad | null => null);
  for (const { hex, ...squad } of view.squads) at[places.get(hex)!] = squad;
  const field = { options: view.options, at };
  fields.set(view, field);
  return field;
}

/** A position that would give this view. The rival's throw, if it is made, is any of the three. */
export function guess(view: View, seat: number, random: Draws): Position {
  const { round, ready, reserves, held, counted, squads, thrown, hand, first, turn, retreat } = view;
  const field = fieldOf(view);
  return {
    ...{ ...field, round, ready, reserves, held, counted, winner: first, turn: turn ?? 0, fight: null, result: null },
    hands: thrown.map((has, side) => (side === seat ? hand : has ? random.pick(HANDS) : null)),
    retreat: retreat && { hex: hexOf(field, retreat.hex), foe: hexOf(field, retreat.foe) },
    raised: Math.max(...squads.map(({ id }) => id)) + 1,
  };
}

/** The column of the results table on which an attack would be rolled. */
export const columnBetween = (view: View, from: string, to: string): number =>
  forecast.columnBetween(fieldOf(view), from, to);

/** The enemies that the squad on `from` could attack after moving to `to`, best column first. */
export const prospects = (view: View, from: string, to: string): forecast.Prospect[] =>
  forecast.prospects(fieldOf(view), from, to);

/** Whether the squad on `hex` would have nowhere to retreat from the one on `foe`. */
export const isTrapped = (view: View, hex: string, foe: string): boolean => forecast.isTrapped(fieldOf(view), hex, foe);

/** The hexes that a side could move to if it were its turn, or that its squad on `only` could. */
export const reachOf = (view: View, side: Side, only?: string): string[] => forecast.reachOf(fieldOf(view), side, only);

/** Who the game waits for. */
export function waitedFor({ phase, ready, thrown, fight, retreat, squads, turn }: View): Seat[] {
  if (phase === 'over') return [];
  if (phase === 'deploying') return SIDES.filter((side) => !ready[side]);
  if (phase === 'throwing') return SIDES.filter((side) => !thrown[side]);
  if (retreat) return squads.filter(({ hex }) => hex === retreat.hex).map(({ side }) => side);
  return fight || turn === null ? ['chance'] : [turn];
}
