/** A game's statechart, as its author writes it. */
import type { StateMachine, StateValue } from 'xstate';
import type { Text } from '../lang/say.js';
import type { Refusal } from './errors.js';
import type { AnyMove } from './notation.js';
import type { Given } from './options.js';
import type { Seat } from './seats.js';

/** What a chart takes as an event. */
export type Seated<Move> = Move & { readonly seat: Seat };

/** Hears what a rule did. Search leaves it out, so `note?.({ … })` costs nothing there. */
export type Note<Effect> = (effect: Effect) => void;

/** Says why a move may not be made, or nothing if it may. The move is well formed and the seat exists. It never throws. */
export type Check<Position, Move> = (position: Position, move: Move, seat: Seat) => Refusal | undefined;

/**
 * Changes the position that it is given. On an `always` transition, the move and the seat are those that led there.
 * After a move of chance's, the seat is not to be read.
 */
export type Rule<Position, Move, Effect> = (position: Position, move: Move, seat: number, note?: Note<Effect>) => void;

/** The `meta` of a state in which the game waits. */
export interface Waiting<Position, Move> {
  /** Every legal move of a seat that may act. Chance's are equally likely, and always in the same order. */
  moves(position: Position, seat: number): readonly Move[];
  /** Who is waited for, ascending. Not needed where `chance` is set. */
  waitsFor?(position: Position): readonly Seat[];
  /** The kind of roll or draw that is due. Each kind has its own run of seeded outcomes. */
  readonly chance?: string;
  /** Only its own seat may know a move made here, until a later effect shows it. */
  readonly secret?: boolean;
  /** Players who are not waited for may have moves too. */
  readonly outOfTurn?: boolean;
  /** What a player is told of a move that belongs to another phase. */
  readonly expects?: Text;
  /** The move that the match makes by itself for the seat that it waits for, if there is one. */
  automatic?(position: Position): Move | undefined;
}

export interface Transition {
  /** On a move, the name of a check; without one, a move is allowed if its state lists it. On `always`, of a condition. */
  readonly guard?: string;
  /** The names of rules. */
  readonly actions?: string | readonly string[];
  /** A sibling's name, or a path from the game's id, as `#ur.over`. */
  readonly target?: string;
}

/** A target alone, one transition, or several of which the first that is allowed is taken. */
type Transitions = string | Transition | readonly Transition[];

/** It waits, or passes on by `always`, or has children, or is final. */
export interface State<Position, Move extends AnyMove> {
  readonly meta?: Waiting<Position, Move>;
  readonly on?: { readonly [Type in Move['type']]?: Transitions };
  readonly always?: Transitions;
  readonly initial?: string;
  readonly states?: Readonly<Record<string, State<Position, Move>>>;
  readonly type?: 'final';
  readonly description?: string;
}

/** Written as methods, these also take a function for only one type of move, which is all that the chart gives it. */
interface Loosely<Position, Move, Effect> {
  check(...given: Parameters<Check<Position, Move>>): Refusal | undefined;
  rule(...given: Parameters<Rule<Position, Move, Effect>>): void;
}

type ByName<Position, Move extends AnyMove, Effect, Part extends 'check' | 'rule'> = {
  readonly [Type in Move['type']]?: Loosely<Position, Extract<Move, { type: Type }>, Effect>[Part];
} & Readonly<Record<string, Loosely<Position, Move, Effect>[Part]>>;

/** States in XState's form, and the plain functions that they name. One that is named after a type of move is typed for it. */
export interface Chart<Position, Move extends AnyMove, Effect> extends State<Position, Move> {
  readonly checks?: ByName<Position, Move, Effect, 'check'>;
  readonly conditions?: Readonly<Record<string, (position: Position) => boolean>>;
  readonly rules?: ByName<Position, Move, Effect, 'rule'>;
  readonly initial: string;
  readonly states: Readonly<Record<string, State<Position, Move>>>;
}

type Named = { readonly type: string; readonly params: undefined };

/** The XState machine that is made from a chart. */
export type Machine<Position extends object, Move extends AnyMove, Effect extends AnyMove, Options> = StateMachine<
  Position,
  Seated<Move>,
  Record<never, never>,
  never,
  Named,
  Named,
  never,
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Only so does `matches` take any state's path.
  StateValue & any,
  string,
  Given<Options> | undefined,
  object,
  Effect,
  Waiting<Position, Move>,
  Record<never, never>
>;

/** Whether a seat may move at all in a state that waits. */
export const mayAct = <Position, Move>(waiting: Waiting<Position, Move>, position: Position, seat: Seat): boolean =>
  (waiting.waitsFor?.(position) ?? ['chance']).includes(seat) || (!!waiting.outOfTurn && seat !== 'chance');
