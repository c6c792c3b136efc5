import { attempt, GameError } from '../../machines/core/errors.js';
import type { GameTypes } from '../../machines/core/game.js';
import type { Measures } from '../../machines/lab/measures.js';
import { numberOf, type Simulation } from '../../machines/lab/plan.js';
import type { Candidate } from '../../machines/lab/tuning/report.js';
import { Tuner } from '../../machines/lab/tuning/tune.js';
import type { Aims, Tuning } from '../storage/tuning.js';
import { pageWorkers } from './workers.js';

export const FIRST_AIMS: Aims = { vary: [], toward: [{ figure: 'wins.0', wish: '50%' }], games: '2000' };

/** One variant's search for numbers: what the designer has asked, how far it has come, and what it found. */
export class Tunings {
  aims: Aims;
  found: Tuning['found'];
  fault: string | undefined;
  /** Nothing unless a search is running, or was stopped. */
  progress: { done: number; total: number; leading?: Candidate['setting'] } | undefined;
  private stopper: AbortController | undefined;

  constructor(
    private readonly measures: Measures,
    kept: Tuning | undefined,
    private readonly bench: { save(): void; refresh(): void },
  ) {
    this.aims = kept?.aims ?? FIRST_AIMS;
    this.found = kept?.found;
  }

  get running(): boolean {
    return !!this.stopper;
  }

  /** Nothing until the designer has touched it. */
  get kept(): Tuning | undefined {
    const { aims, found } = this;
    return aims === FIRST_AIMS ? undefined : { aims, found };
  }

  aim(change: Partial<Aims>): void {
    this.aims = { ...this.aims, ...change };
    this.fault = undefined;
    this.bench.save();
  }

  async start({ options, bots, seed, maxMoves }: Simulation): Promise<void> {
    this.stop();
    const stopper = new AbortController();
    const { signal } = stopper;
    const { vary, toward, games } = this.aims;
    const tuner = attempt(
      () =>
        new Tuner<GameTypes>(this.measures, {
          ...{ options, bots, seed, maxMoves, signal, games: numberOf(games) },
          vary: Object.fromEntries(vary.map(({ option, values }) => [option, values])),
          toward: Object.fromEntries(toward.map(({ figure, wish }) => [figure, wish])),
          onProgress: (progress) => {
            if (signal.aborted) return;
            this.progress = progress;
            this.bench.refresh();
          },
        }),
    );
    this.fault = tuner instanceof GameError ? tuner.message : undefined;
    if (tuner instanceof GameError) return this.bench.refresh();
    [this.stopper, this.found, this.progress] = [stopper, undefined, { done: 0, total: Number(games) }];
    this.bench.refresh();
    try {
      const { verdict, best } = await tuner.run(pageWorkers());
      [this.found, this.progress] = [{ verdict, best }, undefined];
    } catch (error) {
      if (signal.aborted) return;
      [this.fault, this.progress] = [(error as Error).message, undefined];
    }
    this.stopper = undefined;
    this.bench.save();
  }

  stop(): void {
    this.stopper?.abort();
    this.stopper = undefined;
    this.bench.refresh();
  }
}
