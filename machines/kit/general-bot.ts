import { isAside } from '../core/asides.js';
import { RANKS, type Rank } from '../core/bots.js';
import { GameError } from '../core/errors.js';
import type { Game, GameTypes } from '../core/game.js';
import { insistOnGame } from '../core/new-record.js';
import type { OwnBot, Question } from '../core/own-bot.js';
import { inSlices } from '../core/slices.js';
import { listed, shown } from '../core/text.js';
import { Walker } from '../core/walker.js';
import { bestMove } from './tree-search.js';

/** How many games each level plays out before it moves. */
const PLAYOUTS = { easy: 20, normal: 200, hard: 2_000 };

/** With no secrets, the log leads to the very position. */
function replayed<T extends GameTypes>(game: Game<T>, { view, log }: Question<T>): () => Walker<T> {
  const walker = Walker.start(game, view.options);
  for (const { seat, move } of log) if (!isAside(move)) walker.play(seat, move, undefined, true);
  return () => walker.clone();
}

const guessed =
  <T extends GameTypes>(game: Game<T>, { view, seat, random }: Question<T>) =>
  (): Walker<T> => {
    const position = game.guess!(view, seat, random);
    // A guess may share parts of the view, which the next one needs unchanged.
    return Walker.at(game, game.copy({ ...position, options: view.options }), view.phase);
  };

/**
 * A bot for any game, which searches its chart. Like any bot of your own it is given only a view and a log, so it
 * throws a `GameError` at a game that has secrets and no `guess`.
 */
export function generalBot<T extends GameTypes>(game: Game<T>, level: Rank = 'normal'): OwnBot<T> {
  insistOnGame(game);
  if (!RANKS.includes(level))
    throw new GameError(`The general bot's level must be ${listed(RANKS, 'or')}, not ${shown(level)}.`);
  const secret = game.stops.find(({ meta }) => meta?.secret);
  if (secret && !game.guess) {
    throw new GameError(
      `${game.title} has secrets, in the state ${secret.phase}. The general bot does not peek: give the game a "guess".`,
    );
  }
  const bot: OwnBot<T> = (question) => {
    const { seat, view, moves, signal } = question;
    if (!view.toAct.includes(seat)) return undefined;
    if (moves.length === 1) return moves[0];
    const imagine = (game.guess ? guessed : replayed)(game, question);
    return inSlices(bestMove(game, question, imagine, PLAYOUTS[level]), signal);
  };
  // Its work is bounded by a count, so a slow machine only takes longer over the same move.
  return Object.assign(bot, { displayName: `general-${level}`, timeout: Infinity });
}
