import { Notation } from '../core/notation.js';
import { ownName } from '../core/own-names.js';
import { oneOf, whole } from '../core/terms.js';
import { HEX } from './map.js';
import { EAST_NAMES, RESERVE_TYPES, type SquadType } from './squads.js';

/** Each beats the one before it, and the first beats the last. */
export const HANDS = ['rock', 'paper', 'scissors'] as const;

export type Hand = (typeof HANDS)[number];

/** A hex is given by its name, as `c4`. */
export type Move =
  | { readonly type: 'done' }
  | { readonly type: 'move'; readonly from: string; readonly to: string }
  | { readonly type: 'attack'; readonly from: string; readonly to: string }
  | { readonly type: 'roll'; readonly die: number }
  | { readonly type: 'retreat'; readonly to: string }
  | { readonly type: 'throw'; readonly hand: Hand }
  | { readonly type: 'spawn'; readonly squad: SquadType; readonly hex: string }
  | { readonly type: 'heal'; readonly hex: string }
  | { readonly type: 'swap'; readonly from: string; readonly to: string };

export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

export const DONE: Move = { type: 'done' };

export const notation = new Notation<Move>([
  ['done'],
  ['move', ['from', HEX], ['to', HEX]],
  ['attack', ['from', HEX], ['to', HEX]],
  ['roll', ['die', whole(1, 6)]],
  ['retreat', ['to', HEX]],
  ['throw', ['hand', oneOf(HANDS)]],
  ['spawn', ['squad', oneOf(RESERVE_TYPES, EAST_NAMES)], ['hex', HEX]],
  ['heal', ['hex', HEX]],
  ['swap', ['from', HEX], ['to', HEX]],
  ['spawn', ['squad', ownName('squad')], ['hex', HEX]],
]);
