/** What a worker thread runs in Node. It is started by its path, and never imported. */
import { parentPort, workerData } from 'node:worker_threads';
import type { Measures } from './measures.js';
import { serve } from './serve.js';

const { measures } = (await import(`../${workerData}/figures.js`)) as { measures: Measures };
const answer = serve(() => measures);
parentPort?.on('message', (message) => parentPort?.postMessage(answer(message)));
