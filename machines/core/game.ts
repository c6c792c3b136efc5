import { isAside, readAside, writeAside, type Aside } from './asides.js';
import type { Bot, Rank } from './bots.js';
import { compileChart } from './compile-chart.js';
import type { Definition } from './definition.js';
import { GameError } from './errors.js';
import { LIMITS } from './limits.js';
import { makeMachine } from './make-machine.js';
import type { AnyMove, Notation } from './notation.js';
import type { NamedBot } from './own-bot.js';
import type { GameTypes, Hidden, Rulebook } from './rulebook.js';
import { shown, tidy } from './text.js';

export type { GameTypes, Happening, Hidden, Result, View } from './rulebook.js';

/** A rule book, and the bots that play by it. */
export interface Game<T extends GameTypes = GameTypes> extends Rulebook<T> {
  /** @internal */
  readonly bots: Readonly<Record<Rank, Bot<T> | NamedBot<T>>>;
  /** @internal */
  guess?: Definition<T>['guess'];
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

/**
 * @internal `defineGame` without its checks and defaults, which a page need not download for our own games: the tests
 * put their definitions through it. Our bots search the walker itself, and `conceal` overwrites rivals' secrets for them.
 */
export function assemble<T extends GameTypes>(
  { options: declared = {}, presets = {}, agree, start, chart, ...rest }: Definition<T>,
  bots: Game<T>['bots'],
  conceal?: Game<T>['conceal'],
): Game<T> {
  const { notation } = rest;
  const { min = 2, max = 2 } = (declared.players ?? {}) as Partial<Game<T>['players']>;
  const game = {
    ...{ ...rest, presets, bots, conceal, players: { min, max }, optionRules: { declared, presets, agree } },
    seats: ({ players = 2 }) => players,
    start: (options: T['options']) => Object.assign(start(options), { options }),
    parse: (text: string) => parse(notation, text),
    format(move: T['move'] | Aside | Hidden): string {
      if (typeof move !== 'object' || !move) throw new GameError(`${shown(move)} is not a move.`);
      if (isHidden(move)) return `${move.type} ?`;
      return isAside(move) ? writeAside(move) : notation.write(move);
    },
  };
  const machine = makeMachine(game as never, chart as never);
  return { ...game, machine, stops: compileChart(machine, chart) } as object as Game<T>;
}
