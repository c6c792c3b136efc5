import type { AnyStateMachine } from 'xstate';
import type { Text } from '../lang/say.js';
import type { Aside } from './asides.js';
import type { Stop } from './compile-chart.js';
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
  /** Who the game waits for. */
  readonly toAct: readonly Seat[];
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

/** All that is true of a game, whoever plays it. Its internal members are those of its `Definition`, with the defaults filled in. */
export interface Rulebook<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** In English. */
  readonly title: string;
  /** How many it seats. */
  readonly players: { readonly min: number; readonly max: number };
  /** Usable alone, with `createActor(machine, { input: options })`. An event is a move with its `seat`. */
  readonly machine: T['machine'];
  readonly presets: Readonly<Record<string, Given<T['options']>>>;
  /** The canonical spelling of a move. */
  format(move: T['move'] | Aside | Hidden): string;
  /** The moves that a text stands for, parted by `;`. Throws a `GameError` if it is not understood. */
  parse(text: string): (T['move'] | Aside)[];

  /** @internal The chart as the walker follows it. */
  readonly stops: readonly Stop<T['position'], T['move'], T['effect']>[];
  /**
   * @internal A secret may outlast its state, as a hand of cards does. Any effect may then tell of it, and so may
   * having only one move. Our own games have none.
   */
  readonly lastingSecrets?: boolean;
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
  /** @internal */
  result(position: T['position']): Result<T['reason']>;
  /** @internal */
  view(position: T['position'], seat: number | undefined, at: { phase: string; over: boolean }): T['view'];
  /** @internal Overwrites rivals' secret moves in a copy of the position, before one of our own bots sees it. */
  conceal?(position: T['position'], seat: number): void;
  /** @internal */
  censor?(effect: T['effect'], seat: number | undefined): T['effect'];
  /** @internal */
  describe(happening: Happening<T>, names: readonly string[], options: T['options']): Text;
  /** @internal */
  diagram(view: View<T>, names: readonly string[]): string;
}

/** @internal Whether chance has secrets, as where it deals hands. */
export const dealsInSecret = <T extends GameTypes>({ stops }: Rulebook<T>): boolean =>
  stops.some(({ meta }) => meta?.secret && meta.chance);
