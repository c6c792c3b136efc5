import { refuse, type Refusal } from '../../core/errors.js';
import type { Seat } from '../../core/seats.js';
import { pieceOn, type Piece } from '../effects.js';
import { hexesWithin, mapOf } from '../map.js';
import { DONE, type Move, type MoveOf } from '../notation.js';
import { hexesOf, hexOf, type Position } from '../position.js';
import { enemyOf } from '../squads.js';
import { checkOwn, checkTurn, type Notes } from './checks.js';
import { refuges } from './retreat.js';
import { boutBetween, cellsOf, columnFor, columnOf, outcomeOf } from './table.js';
import { REFUSALS } from '../refusals.js';

const ROLLS = [1, 2, 3, 4, 5, 6].map((die): Move => ({ type: 'roll', die }));

export function checkAttack(position: Position, { from, to }: MoveOf<'attack'>, seat: Seat): Refusal | undefined {
  const refusal = checkTurn(position, seat) ?? checkOwn(position, from, seat);
  if (refusal) return refusal;
  const { at, options, turn } = position;
  const attacker = hexOf(position, from);
  const defender = hexOf(position, to);
  if (at[attacker]!.attacked) return refuse('already-done', REFUSALS.hasAttacked({ from }));
  if (at[defender]?.side !== enemyOf(turn)) return refuse('bad-target', REFUSALS.noEnemy({ to }));
  const { range } = options.squads[at[attacker]!.type]!;
  if (mapOf(options).distances[attacker]![defender]! <= range) return undefined;
  return refuse('out-of-reach', REFUSALS.outOfRange({ from, range, to }));
}

export function attacks(position: Position, seat: Seat): Move[] {
  if (seat !== position.turn) return [];
  const { at, options } = position;
  const map = mapOf(options);
  const { hexes } = map;
  const moves: Move[] = [DONE];
  for (const hex of hexesOf(position, seat)) {
    if (at[hex]!.attacked) continue;
    for (const next of hexesWithin(map, hex, options.squads[at[hex]!.type]!.range)) {
      if (at[next]?.side === enemyOf(seat))
        moves.push({ type: 'attack', from: hexes[hex]!.name, to: hexes[next]!.name });
    }
  }
  return moves;
}

function engage(
  position: Position,
  type: 'attacked' | 'countered',
  attacker: number,
  defender: number,
  note: Notes,
): void {
  position.fight = { attacker, defender, outcome: null };
  note?.({
    type,
    attacker: pieceOn(position, attacker),
    defender: pieceOn(position, defender),
    column: columnOf(position, attacker, defender),
  });
}

export function attack(position: Position, { from, to }: MoveOf<'attack'>, _: Seat, note: Notes): void {
  const attacker = hexOf(position, from);
  position.at[attacker] = { ...position.at[attacker]!, attacked: true };
  engage(position, 'attacked', attacker, hexOf(position, to), note);
}

/** The new attacker does not use up its own attack. */
export function counterAttack(position: Position, _: Move, __: Seat, note: Notes): void {
  engage(position, 'countered', position.fight!.defender, position.fight!.attacker, note);
}

export const checkRoll = (_: Position, __: Move, seat: Seat): Refusal | undefined =>
  seat === 'chance' ? undefined : refuse('not-your-turn', REFUSALS.forChance);

export const rolls = (_: Position, seat: Seat): Move[] => (seat === 'chance' ? ROLLS : []);

export function roll(position: Position, { die }: MoveOf<'roll'>, _: Seat, note: Notes): void {
  const { at, options } = position;
  const { attacker, defender } = position.fight!;
  const bout = boutBetween(position, attacker, defender);
  const column = columnFor(options, bout);
  const printed = cellsOf(options, column)[die - 1]!;
  const outcome = outcomeOf(options, printed, bout);
  // Named now, since a clash may remove both.
  const pieces = { attacker: pieceOn(position, attacker), defender: pieceOn(position, defender) };
  const parties = (hex: number): { squad: Piece; by: Piece } =>
    hex === attacker
      ? { squad: pieces.attacker, by: pieces.defender }
      : { squad: pieces.defender, by: pieces.attacker };

  function eliminate(hex: number, cause: 'beaten' | 'wounds' | 'trapped'): void {
    note?.({ type: 'eliminated', ...parties(hex), lost: at[hex]!.men, cause });
    at[hex] = null;
  }

  function wound(hex: number, lost: number): void {
    const men = at[hex]!.men - lost;
    if (men <= 0) return eliminate(hex, 'wounds');
    at[hex] = { ...at[hex]!, men };
    if (lost) note?.({ type: 'wounded', ...parties(hex), lost, men });
  }

  function repel(hex: number, foe: number): void {
    if (refuges(position, hex, foe).length) position.retreat = { hex, foe };
    else eliminate(hex, 'trapped');
  }

  position.fight = { attacker, defender, outcome };
  note?.({ type: 'rolled', ...pieces, column, die, printed, outcome });
  switch (outcome) {
    case 'AW':
      return eliminate(defender, 'beaten');
    case 'DR':
      return repel(defender, attacker);
    case 'AR':
      return repel(attacker, defender);
    case 'DRW':
      wound(defender, options.losses.wound);
      return at[defender] ? repel(defender, attacker) : undefined;
    case 'CL':
      wound(defender, options.losses.clash);
      return bout.answerable ? wound(attacker, options.losses.clash) : undefined;
    case 'CE':
    case 'NE':
      return;
  }
}

export function endFight(position: Position): void {
  position.fight = null;
}
