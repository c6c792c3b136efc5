/** Shares a plan's games among workers, and hands their samples on in order, whoever finishes first. */
import type { GameTypes } from '../core/game.js';
import { breathe, inSlices } from '../core/slices.js';
import type { Sample } from './observer.js';
import { isPortable, type Plan } from './plan.js';
import type { Batch, Player } from './player.js';

/** A worker, however the platform makes one. It answers the plan once it is ready, then each batch with its samples. */
export interface Port {
  send(message: Plan | Batch): void;
  close(): void;
}

export interface Workers {
  readonly count: number;
  /** It may throw, or call `failed`, where workers are forbidden. */
  start(heard: (answer: unknown) => void, failed: () => void): Port;
}

/** A run shorter than this is over before a worker could start. */
const HIRE_AFTER_MS = 100;
const BATCH_MS = 60;
const LARGEST_BATCH = 100;

interface Hand {
  play(batch: Batch): Promise<Sample[][]>;
  readonly remote: boolean;
  /** How many games it is given at once. */
  size: number;
  busy: boolean;
}

function hire(workers: Workers, plan: Plan, ports: Port[]): Promise<Hand> {
  let pending: { resolve(answer: unknown): void; reject(): void };
  let dead = false;
  const ask = (message: Plan | Batch): Promise<unknown> =>
    new Promise((resolve, reject) => {
      pending = { resolve, reject };
      if (dead) reject();
      else port.send(message);
    });
  const port = workers.start(
    (answer) => pending.resolve(answer),
    () => {
      dead = true;
      pending?.reject();
    },
  );
  ports.push(port);
  return ask(plan).then(() => ({
    play: (batch) => ask(batch) as Promise<Sample[][]>,
    remote: true,
    size: 1,
    busy: false,
  }));
}

/**
 * This thread plays, in slices, whenever no worker does: before the first is ready, where they are forbidden,
 * and if all have failed. So a fault in a game is thrown here, with its stack.
 */
class Crew<T extends GameTypes> {
  private readonly stopped = new AbortController();
  private readonly hands = new Set<Hand>();
  private readonly ports: Port[] = [];
  /** By the number of their first game, batches that came back before an earlier one. */
  private readonly early = new Map<number, Sample[][]>();
  private readonly dropped: Batch[] = [];
  private dealt = 0;
  private taken = 0;

  constructor(
    private readonly player: Player<T>,
    private readonly take: (games: Sample[][]) => void,
    private readonly finish: () => void,
    private readonly fail: (error: unknown) => void,
  ) {
    const play = async (batch: Batch): Promise<Sample[][]> => {
      // A batch that fits in one slice never pauses, and timers and input must still get their turn.
      await breathe();
      return inSlices(player.play(batch, this.stopped.signal), this.stopped.signal);
    };
    this.hands.add({ play, remote: false, size: 1, busy: false });
    this.assign();
  }

  async addWorker(workers: Workers): Promise<void> {
    try {
      this.hands.add(await hire(workers, this.player.plan, this.ports));
    } catch {
      return; // The others go on without it.
    }
    this.assign();
  }

  dismiss(): void {
    this.stopped.abort();
    for (const port of this.ports.splice(0)) port.close();
  }

  private deal(size: number): Batch | undefined {
    const left = this.player.plan.games - this.dealt;
    // Samples wait in memory behind a slow game, so nobody may run far ahead of it.
    if (!left || this.dealt - this.taken > 4 * LARGEST_BATCH * this.hands.size) return undefined;
    const batch = { first: this.dealt + 1, count: Math.min(size, Math.ceil(left / this.hands.size)) };
    this.dealt += batch.count;
    return batch;
  }

  private assign(): void {
    for (const hand of this.hands) {
      if (this.stopped.signal.aborted || hand.busy || (!hand.remote && this.hands.size > 1)) continue;
      const batch = this.dropped.shift() ?? this.deal(hand.size);
      if (batch) this.work(hand, batch).catch(this.fail);
    }
  }

  private async work(hand: Hand, batch: Batch): Promise<void> {
    const began = performance.now();
    hand.busy = true;
    try {
      this.early.set(batch.first, await hand.play(batch));
    } catch (error) {
      if (!hand.remote) throw error;
      this.hands.delete(hand);
      this.dropped.push(batch);
    }
    const fits = Math.floor((batch.count * BATCH_MS) / Math.max(1, performance.now() - began));
    hand.size = Math.max(1, Math.min(fits, 2 * batch.count, LARGEST_BATCH));
    hand.busy = false;
    this.handOn();
  }

  private handOn(): void {
    this.assign();
    for (let next; !this.stopped.signal.aborted && (next = this.early.get(this.taken + 1));) {
      this.early.delete(this.taken + 1);
      this.taken += next.length;
      this.take(next);
    }
    if (this.taken === this.player.plan.games) this.finish();
    else this.assign();
  }
}

/** Plays every game of a plan. Rejects with the signal's reason once that aborts, and leaves no worker behind. */
export async function playAll<T extends GameTypes>(
  player: Player<T>,
  take: (games: Sample[][]) => void,
  { workers, signal }: { readonly workers?: Workers; readonly signal?: AbortSignal },
): Promise<void> {
  signal?.throwIfAborted();
  let tidy = (): void => undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      const crew = new Crew(player, take, resolve, reject);
      const timer = setTimeout(() => {
        if (!workers || !isPortable(player.plan)) return;
        for (let hired = 0; hired < Math.min(workers.count, player.plan.games - 1); hired++)
          void crew.addWorker(workers);
      }, HIRE_AFTER_MS);
      const abort = (): void => {
        crew.dismiss();
        reject(signal?.reason);
      };
      signal?.addEventListener('abort', abort);
      tidy = () => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', abort);
        crew.dismiss();
      };
    });
  } finally {
    tidy();
  }
}
