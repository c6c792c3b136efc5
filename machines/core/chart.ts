import { enqueueActions, type ActionFunction, type EventObject, type MachineContext } from 'xstate';
import type { Text } from '../lang/say.js';
import type { Refusal } from './errors.js';
import type { AnyMove, Notation } from './notation.js';
import { isSeat, type Seat } from './seats.js';

/** What a chart takes as an event. */
export type Seated<Move> = Move & { readonly seat: Seat };

/** Hears what a rule did. Search leaves it out, so `note?.({ … })` costs nothing there. */
export type Note<Effect> = (effect: Effect) => void;

/** Says why a move may not be made, or nothing if it may. The move is well formed and the seat exists. It never throws. */
export type Check<Position, Move> = (position: Position, move: Move, seat: Seat) => Refusal | undefined;

/** Changes the position that it is given. On an `always` transition, the move is the one that led there. */
export type Rule<Position, Move, Effect> = (position: Position, move: Move, seat: Seat, note?: Note<Effect>) => void;

/** The `meta` of a state in which the game waits. */
export interface Waiting<Position, Move> {
  /** Ends the sentence "Not now: …", for a move that belongs to another phase. */
  readonly expects: Text;
  /** Every legal move of a seat, in turn or not. Chance's are equally likely, and always in the same order. */
  moves(position: Position, seat: Seat): readonly Move[];
  /** The kind of roll or draw that is due. Each kind has its own run of seeded outcomes. */
  readonly chance?: string;
  /** Who is waited for, ascending. Not needed where `chance` is set. */
  waitsFor?(position: Position): readonly Seat[];
  /** Seats that are not waited for may have moves too. */
  readonly outOfTurn?: boolean;
  /** Only its own seat may know a move made here, until a later effect shows it. */
  readonly secret?: boolean;
  /** The move that the options have the match make for the seat that it waits for, if they do. */
  automatic?(position: Position): Move | undefined;
}

type Guard<Position, Move> = (args: { context: Position; event: Seated<Move> }) => boolean;

type Action<Position extends MachineContext, Move extends EventObject, Effect extends EventObject> = ActionFunction<
  Position,
  Seated<Move>,
  Seated<Move>,
  undefined,
  never,
  never,
  never,
  never,
  Effect
>;

interface ChartParts<Position extends MachineContext, Move extends AnyMove, Effect extends EventObject> {
  /** The guard of a move. */
  allow<Own extends Move>(check: Check<Position, Own>): Guard<Position, Move>;
  /** The guard of an `always` transition. */
  when(test: (position: Position) => boolean): Guard<Position, Move>;
  step<Own extends Move>(rule: Rule<Position, Own, Effect>): Action<Position, Move, Effect>;
  /** Types a waiting state's `meta`. */
  waiting(meta: Waiting<Position, Move>): Waiting<Position, Move>;
}

/**
 * Makes XState guards and actions out of checks and rules. An actor applies a rule to a copy, so that its
 * snapshots never change. The walker finds the plain function on each, and applies it in place.
 */
export function chartParts<Position extends MachineContext, Move extends AnyMove, Effect extends EventObject>(game: {
  readonly notation: Notation<Move>;
  copy(position: Position): Position;
  seats(position: Position): number;
}): ChartParts<Position, Move, Effect> {
  // The chart hands a check or a rule only the type of move that it is listed under, hence the two casts.
  return {
    allow: <Own extends Move>(refusal: Check<Position, Own>) => {
      const guard: Guard<Position, Move> = ({ context, event }) =>
        isSeat(event.seat, game.seats(context)) &&
        !!game.notation.formOf(event) &&
        !refusal(context, event as Seated<Own>, event.seat);
      return Object.assign(guard, { refusal });
    },
    when: (test) => Object.assign(({ context }: { context: Position }) => test(context), { test }),
    step: <Own extends Move>(rule: Rule<Position, Own, Effect>) => {
      const action = enqueueActions<
        Position,
        Seated<Move>,
        undefined,
        Seated<Move>,
        never,
        never,
        never,
        never,
        Effect
      >(({ context, event, enqueue }) => {
        const next = game.copy(context);
        rule(next, event as Seated<Own>, event.seat, (effect) => enqueue.emit(effect));
        enqueue.assign(next);
      });
      return Object.assign(action, { rule });
    },
    waiting: (meta) => meta,
  };
}
