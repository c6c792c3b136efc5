import { columnsOf, type Column } from '../../machines/lab/columns.js';
import { playAll } from '../../machines/lab/crew.js';
import type { Measures, Section } from '../../machines/lab/measures.js';
import { planOf, type Simulation } from '../../machines/lab/plan.js';
import { Player } from '../../machines/lab/player.js';
import { Study, type Findings } from '../../machines/lab/study.js';
import { mergeSections } from '../../machines/lab/table.js';
import type { Measured } from '../storage/figures.js';
import { pageWorkers } from './workers.js';

/** Charts take time from the games, so they are drawn no more often than this. */
const REDRAW_MS = 600;

/** One simulation in a page. It starts at once, unless it is given its findings, and keeps what it has found if it is stopped. */
export class Run {
  readonly player: Player;
  readonly sections: readonly Section[];
  state: 'running' | 'done' | 'stopped' = 'running';
  failure: string | undefined;
  findings: Findings | undefined;
  columns: readonly Column[] = [];

  private study: Study | undefined;
  private readonly stopper = new AbortController();
  private drawnAt = -Infinity;

  /** Throws a `GameError` at a bad setting. */
  constructor(
    measures: Measures,
    readonly simulation: Simulation,
    private readonly changed: () => void,
    findings?: Findings,
  ) {
    this.player = new Player(measures, planOf(measures.game, simulation));
    this.sections = mergeSections(this.player.contests.map(({ catalogue }) => catalogue.sections));
    if (findings) {
      this.state = findings.games < this.player.plan.games ? 'stopped' : 'done';
      this.show(findings);
    } else {
      void this.play();
    }
  }

  get measured(): Measured | undefined {
    const { simulation, findings } = this;
    return findings && { simulation: { ...simulation, seed: findings.seed }, findings };
  }

  stop(): void {
    this.stopper.abort();
    this.end('stopped');
  }

  private async play(): Promise<void> {
    const { signal } = this.stopper;
    const study = (this.study = new Study(this.player));
    try {
      await playAll(
        this.player,
        (games) => {
          if (signal.aborted) return;
          study.add(games);
          if (performance.now() - this.drawnAt > REDRAW_MS) this.publish();
        },
        { workers: pageWorkers(), signal },
      );
      this.end('done');
    } catch (error) {
      if (!signal.aborted) this.failure = `The games stopped: ${(error as Error).message}`;
      this.end('stopped');
    }
  }

  private end(state: 'done' | 'stopped'): void {
    if (this.state !== 'running') return;
    this.state = state;
    this.publish();
  }

  private publish(): void {
    if (this.study?.done) this.show(this.study.findings());
    this.drawnAt = performance.now();
    this.changed();
  }

  private show(findings: Findings): void {
    this.findings = findings;
    this.columns = columnsOf(findings);
  }
}
