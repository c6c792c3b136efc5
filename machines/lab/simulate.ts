import { checkLevel, type Level } from '../core/bots.js';
import type { Game, GameTypes } from '../core/game.js';
import { newRecord, withPlayers } from '../core/new-record.js';
import type { Given } from '../core/options.js';
import { playOut } from '../core/playout.js';
import { keyOf, type Seed } from '../core/random.js';
import { inSlices } from '../core/slices.js';

export interface Simulation<T extends GameTypes> {
  readonly games?: number;
  /** A level for each seat. It sets the number of players. */
  readonly bots?: readonly Level[];
  readonly options?: Given<T['options']>;
  readonly preset?: string;
  readonly seed?: Seed;
  readonly maxMoves?: number;
  readonly signal?: AbortSignal;
}

export interface Figures {
  games: number;
  moves: number;
  /** By seat. A shared win is split. */
  wins: number[];
  draws: number;
  unfinished: number;
}

/** Has bots play many games. */
export async function simulate<T extends GameTypes>(game: Game<T>, simulation: Simulation<T> = {}): Promise<Figures> {
  const { games = 100, bots = ['normal', 'normal'], preset, seed = keyOf().join(), maxMoves, signal } = simulation;
  const { options } = newRecord(game, { options: withPlayers(game, bots.length, simulation.options), preset });
  const figures: Figures = { games, moves: 0, wins: bots.map(checkLevel).map(() => 0), draws: 0, unfinished: 0 };
  for (let index = 0; index < games; index++) {
    const { result, moves } = await inSlices(
      playOut(game, { options, bots, seed: `${seed}/${index}`, maxMoves }),
      signal,
    );
    figures.moves += moves;
    if (!result) figures.unfinished++;
    else if (!result.winners.length) figures.draws++;
    else for (const seat of result.winners) figures.wins[seat]! += 1 / result.winners.length;
  }
  return figures;
}
