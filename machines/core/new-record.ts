import { seated, type Level, type SeatedBot } from './bots.js';
import { GameError } from './errors.js';
import type { Game, GameTypes } from './game.js';
import type { Given } from './options.js';
import type { OwnBot } from './own-bot.js';
import type { GameRecord } from './record.js';
import { isFields, resolveOptions } from './resolve-options.js';
import { resolveNames } from './seats.js';
import { shown } from './text.js';

export interface TableSetup<T extends GameTypes> {
  readonly options?: Given<T['options']>;
  /** One of the game's `presets`. `options` go on top of it. */
  readonly preset?: string;
  /** By seat. */
  readonly names?: readonly string[];
  /** By seat: a bot's level, a bot of your own, or `null` for a person. The record notes it; the match never moves for a bot. */
  readonly bots?: readonly (Level | OwnBot<T> | null)[];
}

export function insistOnGame(game: unknown): void {
  if (!isFields(game) || !game.optionRules)
    throw new GameError(
      `${shown(game)} is not a game: pass one that the package exports, or that defineGame has made.`,
    );
}

/** A checked record with no moves. */
export function newRecord<T extends GameTypes>(
  game: Game<T>,
  setup: Omit<TableSetup<T>, 'bots'> & { readonly bots?: readonly (SeatedBot<T> | OwnBot<T> | null)[] } = {},
): GameRecord<T> {
  insistOnGame(game);
  const options = resolveOptions(game.optionRules, setup.options, setup.preset);
  const names = resolveNames(game, game.seats(options), setup.names);
  const { bots = [] } = setup;
  if (!Array.isArray(bots) || bots.length > names.length) {
    throw new GameError(`The bots must be a list of at most ${names.length} levels, not ${shown(bots)}.`);
  }
  return {
    game,
    options,
    names,
    bots: names.map((_, seat) => (bots[seat] ? seated<T>(bots[seat]) : null)),
    entries: [],
    comments: [],
  };
}

/** The options with this many players. Throws if the game cannot seat them, or the options say otherwise. */
export function withPlayers<T extends GameTypes>(
  game: Game<T>,
  players: number,
  options: Given<T['options']> = {},
): Given<T['options']> {
  if (!isFields(options)) return options;
  const adjustable = 'players' in game.optionRules.declared;
  const stated = adjustable
    ? ((options as { players?: unknown }).players ?? players)
    : game.seats(resolveOptions(game.optionRules));
  if (stated !== players) {
    throw new GameError(
      `${adjustable ? 'The options are' : `${game.title} is`} for ${shown(stated)} players, not ${players}.`,
    );
  }
  return adjustable ? { ...options, players } : options;
}
