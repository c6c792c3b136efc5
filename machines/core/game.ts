import type { AnyStateMachine } from 'xstate';
import { isAside, readAside, writeAside, type Aside } from './asides.js';
import type { Bots } from './bots.js';
import { GameError } from './errors.js';
import { LIMITS } from './limits.js';
import type { AnyMove, Notation } from './notation.js';
import type { Given } from './options.js';
import type { OptionRules } from './resolve-options.js';
import type { Seat } from './seats.js';
import { shown, tidy } from './text.js';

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

export interface Game<T extends GameTypes = GameTypes> {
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
  readonly bots: Bots<T>;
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
  describe(happening: Happening<T>, names: readonly string[], options: T['options']): string;
  /** @internal The position as plain text within 72 columns. */
  diagram(view: View<T>, names: readonly string[]): string;
}

function parse<Move extends AnyMove>(notation: Notation<Move>, text: string): (Move | Aside)[] {
  if (typeof text !== 'string') throw new GameError(`${shown(text)} is not the text of a move.`);
  if (text.length > LIMITS.moveText)
    throw new GameError(`A move's text may have at most ${LIMITS.moveText} characters.`);
  const moves: (Move | Aside)[] = [];
  for (const part of tidy(text).toLowerCase().split(/[;\n]/)) {
    const words = part.split(' ').filter(Boolean);
    if (!words.length) continue;
    const aside = readAside(words);
    moves.push(...(aside ? [aside] : notation.read(words)));
    if (moves.length > LIMITS.movesAtOnce)
      throw new GameError(`One text may stand for at most ${LIMITS.movesAtOnce} moves.`);
  }
  if (!moves.length) throw new GameError('No move was given.');
  return moves;
}

export const isHidden = (move: AnyMove): move is Hidden => 'hidden' in move;

export function defineGame<T extends GameTypes>(parts: Omit<Game<T>, 'presets' | 'format' | 'parse'>): Game<T> {
  return {
    ...parts,
    presets: parts.optionRules.presets,
    format(move) {
      if (typeof move !== 'object' || !move) throw new GameError(`${shown(move)} is not a move.`);
      if (isHidden(move)) return `${move.type} ?`;
      return isAside(move) ? writeAside(move) : parts.notation.write(move);
    },
    parse: (text) => parse(parts.notation, text),
  };
}
