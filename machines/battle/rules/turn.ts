/** The ends of a phase, a turn, a round and the game. */
import type { Rule } from '../../core/chart.js';
import type { Seat } from '../../core/seats.js';
import type { Effect, Stage } from '../effects.js';
import { mapOf } from '../map.js';
import type { Move } from '../notation.js';
import { hexesOf, type Position, type Reason } from '../position.js';
import { enemyOf, SIDES, type Side } from '../squads.js';
import type { Notes } from './checks.js';

export const pass =
  (stage: Stage): Rule<Position, Move, Effect> =>
  (position, _, __, note) =>
    note?.({ type: 'passed', side: position.turn, stage });

export function countBanana(position: Position, _: Move, __: Seat, note: Notes): void {
  const { options, at, turn } = position;
  const holder = at[mapOf(options).banana]?.side;
  for (const side of SIDES) {
    let held = position.held[side]!;
    if (side === holder && side !== turn) {
      held++;
      position.counted = position.counted.with(side, position.counted[side]! + 1);
    } else if (side !== holder && options.hold === 'consecutive') {
      held = 0;
    }
    if (held === position.held[side]) continue;
    position.held = position.held.with(side, held);
    note?.({ type: 'held', side, held });
  }
}

export function passTurn(position: Position): void {
  const { at, turn } = position;
  for (const hex of hexesOf(position, turn)) {
    const squad = at[hex]!;
    if (squad.moved || squad.attacked) at[hex] = { ...squad, moved: false, attacked: false };
  }
  position.turn = enemyOf(turn);
}

export function nextRound(position: Position, _: Move, __: Seat, note: Notes): void {
  position.round++;
  position.winner = null;
  note?.({ type: 'round', round: position.round });
}

export const survivors = ({ at }: Position): Side[] => SIDES.filter((side) => at.some((squad) => squad?.side === side));

export const bananaWinners = ({ held, options }: Position): Side[] =>
  SIDES.filter((side) => held[side]! >= options.holdTurns);

export const leaders = ({ counted }: Position): Side[] =>
  SIDES.filter((side) => counted[side]! > counted[enemyOf(side)]!);

export const win =
  (reason: Reason, winners: (position: Position) => Side[]) =>
  (position: Position): void => {
    position.fight = null;
    position.result = { winners: winners(position), reason };
  };
