import { columnsOf, type Column } from '../../machines/lab/columns.js';
import { playAll } from '../../machines/lab/crew.js';
import type { Measures, Section } from '../../machines/lab/measures.js';
import { planOf, type Simulation } from '../../machines/lab/plan.js';
import { Player } from '../../machines/lab/player.js';
import { Study, type Findings } from '../../machines/lab/study.js';
import { mergeSections } from '../../machines/lab/table.js';
import { pageWorkers } from './workers.js';

/** Charts take time from the games, so they are drawn no more often than this. */
const REDRAW_MS = 600;

/** One simulation in a page. It starts at once, and keeps what it has found if it is stopped. */
export class Run {
  readonly player: Player;
  readonly sections: readonly Section[];
  state: 'running' | 'done' | 'stopped' = 'running';
  failure: string | undefined;
  findings: Findings | undefined;
  columns: readonly Column[] = [];

  private readonly study: Study;
  private readonly stopper = new AbortController();
  private drawnAt = -Infinity;

  /** Throws a `GameError` at a bad setting. */
  constructor(
    measures: Measures,
    readonly simulation: Simulation,
    private readonly changed: () => void,
  ) {
    this.player = new Player(measures, planOf(measures.game, simulation));
    this.study = new Study(this.player);
    this.sections = mergeSections(this.player.contests.map(({ catalogue }) => catalogue.sections));
    void this.play();
  }

  stop(): void {
    this.stopper.abort();
  }

  private async play(): Promise<void> {
    const { signal } = this.stopper;
    try {
      await playAll(
        this.player,
        (games) => {
          this.study.add(games);
          if (performance.now() - this.drawnAt > REDRAW_MS) this.publish();
        },
        { workers: pageWorkers(), signal },
      );
      this.state = 'done';
    } catch (error) {
      this.state = 'stopped';
      if (!signal.aborted) this.failure = `The games stopped: ${(error as Error).message}`;
    }
    this.publish();
  }

  private publish(): void {
    this.findings = this.study.done ? this.study.findings() : undefined;
    this.columns = this.findings ? columnsOf(this.findings) : [];
    this.drawnAt = performance.now();
    this.changed();
  }
}
