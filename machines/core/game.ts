import { isAside, readAside, writeAside, type Aside } from './asides.js';
import type { Bots } from './bots.js';
import { GameError } from './errors.js';
import { LIMITS } from './limits.js';
import type { AnyMove, Notation } from './notation.js';
import type { GameTypes, Hidden, Rulebook } from './rulebook.js';
import { shown, tidy } from './text.js';

export type { GameTypes, Happening, Hidden, Result, View } from './rulebook.js';

/** A rule book, and the bots that play by it. */
export interface Game<T extends GameTypes = GameTypes> extends Rulebook<T> {
  /** @internal */
  readonly bots: Bots<T>;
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
