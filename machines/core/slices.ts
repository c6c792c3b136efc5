import { language, speaking } from '../lang/say.js';

/** A third of a frame, which leaves room for the last piece of work to run over. */
const SLICE_MS = 5;

/** It yields wherever it could be paused, and yields a promise that it must wait for. */
export type Task<Value> = Generator<void | Promise<unknown>, Value, void>;

/** Waits for a promise, inside a task that is run in slices. */
export function* awaited<Value>(promise: Promise<Value>): Task<Value> {
  let outcome: PromiseSettledResult<Value> | undefined;
  yield Promise.allSettled([promise]).then(([settled]) => (outcome = settled));
  if (outcome!.status === 'rejected') throw outcome!.reason;
  return outcome!.value;
}

/** Lets the page paint and hear input. A message is not throttled as a nested timer is. */
export function breathe(): Promise<void> {
  return new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(0);
  });
}

/** Runs work to its end without holding the thread for a frame. Rejects with the signal's reason once that aborts. */
export async function inSlices<Value>(work: Task<Value>, signal?: AbortSignal): Promise<Value> {
  const lang = language();
  for (;;) {
    signal?.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = speaking(lang, () => work.next());
      if (step.done) return step.value;
      if (step.value) await step.value;
    } while (performance.now() < deadline);
    await breathe();
  }
}

/** Runs work that waits for nothing, without a pause. */
export function atOnce<Value>(work: Task<Value>): Value {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
