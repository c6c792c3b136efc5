import type { Level } from '../core/bots.js';
import type { Game, GameTypes } from '../core/game.js';
import type { OwnBot } from '../core/own-bot.js';
import { playAll } from './crew.js';
import { measuresFor } from './measures.js';
import { planOf, type Simulation } from './plan.js';
import { Player } from './player.js';
import { Study, type Findings } from './study.js';
import { threadsFor } from './threads.js';

export type { Simulation } from './plan.js';
export type { Findings } from './study.js';

/** Has bots play many games. The same seed gives the same figures on any number of cores. */
export interface Simulate {
  <T extends GameTypes>(game: Game<T>, simulation?: Simulation<T>): Promise<Findings>;
  <T extends GameTypes>(game: Game<T>, simulation: Simulation<T, Level | OwnBot<T>>): Promise<Findings<string>>;
  /** Again, since `ReturnType` and `Parameters` read the last. */
  <T extends GameTypes>(game: Game<T>, simulation?: Simulation<T>): Promise<Findings>;
}

/** A `simulate` that knows these games' own measures. Any other game gets the common figures, on one thread. */
export function simulator(known: readonly { readonly game: object }[]): Simulate {
  return async <T extends GameTypes>(game: Game<T>, simulation: Simulation<T, Level | OwnBot<T>> = {}) => {
    const plan = planOf(game, simulation);
    const { cores, signal, onProgress } = simulation;
    const measures = measuresFor(known, game);
    const study = new Study(new Player(measures, plan));
    await playAll(
      study.player,
      (games) => {
        study.add(games);
        onProgress?.({ done: study.done, total: plan.games });
      },
      { workers: known.includes(measures) ? threadsFor(game.id, cores) : undefined, signal },
    );
    return study.findings();
  };
}
