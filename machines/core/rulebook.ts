import type { AnyStateMachine } from 'xstate';
import type { Text } from '../lang/say.js';
import type { Aside } from './asides.js';
import type { AnyMove, Notation } from './notation.js';
import type { Given } from './options.js';
import type { OptionRules } from './resolve-options.js';
import type { Seat } from './seats.js';

/** The types that one game is made of. */
export interface GameTypes {
  /** Every option, resolved. */
  options: object;
  position: object;
  move: AnyMove;
  effect: { readonly type: string };
  /** The game's own part of a view. */
  view: object;
  reason: string;
  machine: AnyStateMachine;
}

export interface Result<Reason extends string = string> {
  /** Empty for a draw. */
  readonly winners: readonly number[];
  readonly reason: Reason | 'resigned';
}

export type View<T extends GameTypes> = T['view'] & {
  /** The chart's state, with a dot between a state and its child. */
  readonly phase: string;
  readonly options: T['options'];
};

/** A move that this seat may not know yet: only its type shows. */
export interface Hidden {
  readonly type: string;
  readonly hidden: true;
}

/** A move of the chart and what came of it, as one seat may know them. */
export interface Happening<T extends GameTypes> {
  readonly seat: Seat;
  readonly move: T['move'] | Hidden;
  readonly effects: readonly T['effect'][];
}

/** All that is true of a game, whoever plays it. */
export interface Rulebook<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** Usable alone, with `createActor(machine, { input: options })`. An event is a move with its `seat`. */
  readonly machine: T['machine'];
  readonly presets: Readonly<Record<string, Given<T['options']>>>;
  /** The canonical spelling of a move. */
  format(move: T['move'] | Aside | Hidden): string;
  /** The moves that a text stands for, parted by `;`. Throws a `GameError` if it is not understood. */
  parse(text: string): (T['move'] | Aside)[];

  /** @internal */
  readonly title: string;
  /** @internal */
  readonly seatLabels?: readonly string[];
  /** @internal */
  readonly optionRules: OptionRules<T['options']>;
  /** @internal */
  readonly notation: Notation<T['move']>;
  /** @internal */
  seats(options: T['options']): number;
  /** @internal */
  start(options: T['options']): T['position'];
  /** @internal */
  copy(position: T['position']): T['position'];
  /** @internal Asked only in the chart's final state. */
  result(position: T['position']): Result<T['reason']>;
  /** @internal Plain JSON that shares nothing changeable with the position. No seat means a spectator. */
  view(position: T['position'], seat: number | undefined, at: { phase: string; over: boolean }): T['view'];
  /** @internal Overwrites rivals' secret moves in a copy of the position, before a bot sees it. */
  conceal?(position: T['position'], seat: number): void;
  /** @internal An effect as this seat may know it. */
  censor?(effect: T['effect'], seat: number | undefined): T['effect'];
  /** @internal A line of the log, in whole sentences. */
  describe(happening: Happening<T>, names: readonly string[], options: T['options']): Text;
  /** @internal The position as plain text within 72 columns. */
  diagram(view: View<T>, names: readonly string[]): string;
}
