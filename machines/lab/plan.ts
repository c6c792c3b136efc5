import { isOwn, nameOfBot, seated, type Level, type SeatedBot } from '../core/bots.js';
import { GameError } from '../core/errors.js';
import type { Game, GameTypes } from '../core/game.js';
import { LIMITS } from '../core/limits.js';
import { insistOnGame, withPlayers } from '../core/new-record.js';
import type { Given } from '../core/options.js';
import type { OwnBot } from '../core/own-bot.js';
import { MAX_MOVES } from '../core/playout.js';
import { keyOf, type Seed } from '../core/random.js';
import { changedOptions, isFields, resolveOptions } from '../core/resolve-options.js';
import { nearest, shown } from '../core/text.js';
import { LAB_LIMITS } from './limits.js';
import { checkSweep, declaredFor, withValue, type Sweep } from './sweep.js';

export interface Simulation<T extends GameTypes = GameTypes, Bot = Level> {
  /** 100 unless given. */
  readonly games?: number;
  /** A level or a bot of your own for each seat. It sets the number of players. By default every seat is `normal`. */
  readonly bots?: readonly Bot[];
  readonly options?: Given<T['options']>;
  readonly preset?: string;
  /** Fixes every figure. Without it one is made up, and reported. */
  readonly seed?: Seed;
  /** A game is stopped, unfinished, after so many moves: 100,000 unless given. */
  readonly maxMoves?: number;
  /** Plays each game again with one seat a level weaker, to measure what a better bot gains. */
  readonly skill?: boolean;
  /** Also plays the same seeds with the default options, or with these, and says what changed. */
  readonly compare?: boolean | Given<T['options']>;
  /** Also plays the same seeds at each value of one option. */
  readonly sweep?: Sweep;
  /** How many threads Node may use: by default one for each core. It never changes a figure. */
  readonly cores?: number;
  /** Stops the work; the promise is then rejected with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: { done: number; total: number }) => void;
}

/** One variant to play. */
export interface Arm {
  /** Those that differ from the defaults. */
  readonly options: Record<string, unknown>;
  readonly bots: readonly SeatedBot[];
  /** In place of the plan's. */
  readonly seed?: string;
}

/** A checked simulation. Unless it seats a developer's own bot it is plain data, which a worker can be sent. */
export interface Plan {
  readonly game: string;
  readonly games: number;
  readonly seed: string;
  readonly maxMoves: number;
  readonly skill: boolean;
  /** The variant, then its baseline or each value of its sweep. */
  readonly arms: readonly Arm[];
  readonly sweep?: Sweep;
}

const SETTINGS = 'games bots options preset seed maxMoves skill compare sweep cores signal onProgress'.split(' ');

/** A count as it was typed. What is no number stays text, for validation to name. */
export const numberOf = (text: string | undefined): number | undefined =>
  text !== undefined && /^\s*\d+\s*$/.test(text) ? Number(text) : (text as undefined);

export function checkCount(name: string, value: unknown, most: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new GameError(`"${name}" must be a whole number from 1 to ${most}, not ${shown(value)}.`);
}

function checkSettings(simulation: unknown): void {
  if (!isFields(simulation)) throw new GameError(`A simulation's settings are an object, not ${shown(simulation)}.`);
  const stranger = Object.keys(simulation).find((name) => !SETTINGS.includes(name));
  if (stranger !== undefined)
    throw new GameError(`There is no setting ${shown(stranger)}. Did you mean "${nearest(stranger, SETTINGS)}"?`);
  const { bots, seed, skill, compare, sweep, cores, signal, onProgress } = simulation;
  const insist = (name: string, value: unknown, fits: boolean, wanted: string): void => {
    if (value !== undefined && !fits) throw new GameError(`"${name}" must be ${wanted}, not ${shown(value)}.`);
  };
  const isSeed = typeof seed === 'string' ? seed.length <= LAB_LIMITS.seedLength : Number.isFinite(seed);
  insist('seed', seed, isSeed, `a number or text of at most ${LAB_LIMITS.seedLength} characters`);
  insist('bots', bots, Array.isArray(bots), 'a list with a level for each seat');
  insist('skill', skill, typeof skill === 'boolean', 'true or false');
  insist('compare', compare, typeof compare === 'boolean' || isFields(compare), 'true, false or options');
  insist('signal', signal, isFields(signal) && 'throwIfAborted' in signal, 'an AbortSignal');
  insist('onProgress', onProgress, typeof onProgress === 'function', 'a function');
  if (cores !== undefined) checkCount('cores', cores, LAB_LIMITS.cores);
  if (compare && sweep) throw new GameError('Ask for a comparison or a sweep, not both.');
}

/** Whether any thread can play it. */
export const isPortable = ({ arms }: Plan): boolean => !arms[0]!.bots.some(isOwn);

function armOf(game: Game, given: object | undefined, preset?: string, bots?: readonly (SeatedBot | OwnBot)[]): Arm {
  const options = resolveOptions(game.optionRules, bots ? withPlayers(game, bots.length, given) : given, preset);
  return {
    options: changedOptions(game.optionRules.declared, options),
    bots: Array.from({ length: game.seats(options) }, (_, seat) => (bots ? seated(bots[seat]!) : 'normal')),
  };
}

function sweptArms(game: Game, { options, bots }: Arm, { option, values }: Sweep): Arm[] {
  if (option !== 'players')
    return values.map((value) => armOf(game, withValue(options, option, value), undefined, bots));
  if (new Set(bots.map(nameOfBot)).size > 1) throw new GameError('To sweep "players", give every bot the same level.');
  return values
    .map((value) => armOf(game, withValue(options, option, value)))
    .map((arm) => ({ ...arm, bots: arm.bots.map(() => bots[0]!) }));
}

/** Throws a `GameError` that names the setting or option at fault. */
export function planOf<T extends GameTypes>(typed: Game<T>, simulation: Simulation<T, SeatedBot<T> | OwnBot<T>>): Plan {
  insistOnGame(typed);
  checkSettings(simulation);
  const game = typed as unknown as Game;
  const { games = 100, maxMoves = MAX_MOVES, skill = false, compare } = simulation;
  const variant = armOf(game, simulation.options, simulation.preset, simulation.bots as SeatedBot[]);
  if (skill && variant.bots.some(isOwn))
    throw new GameError('"skill" compares levels, and a bot of your own has none.');
  const sweep =
    simulation.sweep === undefined
      ? undefined
      : checkSweep(declaredFor(game.optionRules.declared, variant.options), simulation.sweep);
  const baseline = compare ? [armOf(game, compare === true ? {} : compare, undefined, variant.bots)] : [];
  return {
    game: game.id,
    games: checkCount('games', games, LAB_LIMITS.games),
    seed: String(simulation.seed ?? (keyOf()[0]! >>> 0).toString(36)),
    maxMoves: checkCount('maxMoves', maxMoves, LIMITS.moves),
    skill,
    arms: [variant, ...(sweep ? sweptArms(game, variant, sweep) : baseline)],
    sweep,
  };
}
