import { availableParallelism } from 'node:os';
import PQueue from 'p-queue';
import { Piscina } from 'piscina';
import type { Choice, Question } from './bot-thread.js';

/** One core is left to the players. */
const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

/** Milliseconds past its time after which a thread that has not answered is ended. */
const OVERRUN = 20_000;

/** Bots think in worker threads, so that no room waits for another's bot to be heard. */
export class Bots {
  private readonly queue = new PQueue({ concurrency: THREADS });
  private readonly threads: Piscina<Question & { milliseconds: number }, Choice | undefined>;

  /** Each thread loads the `games` from their files. */
  constructor(
    private readonly seconds: number,
    games: readonly string[],
  ) {
    this.threads = new Piscina({
      filename: new URL('bot-thread.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 16 },
      workerData: games,
    });
  }

  /** How many questions wait for a thread. */
  get waiting(): number {
    return this.queue.size;
  }

  /** Nothing if every seat passes. A room in which a player is waiting goes first. */
  choose(question: Question, awaited: boolean): Promise<Choice | undefined> {
    const milliseconds = Math.ceil(this.seconds * 1000);
    const think = (): Promise<Choice | undefined> =>
      this.threads.run({ ...question, milliseconds }, { signal: AbortSignal.timeout(milliseconds + OVERRUN) });
    return this.queue.add(think, { priority: Number(awaited) });
  }

  /** Leaves its questions unanswered. They are still due in the database. */
  close(): void {
    this.queue.pause();
  }
}
