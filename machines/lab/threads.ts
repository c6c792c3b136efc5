import type { Workers } from './crew.js';

/**
 * Node's worker threads for one of the package's games. There are none in a browser, nor once a bundler has
 * moved this file from beside `thread.js`. Node's modules are asked for at run time, so that bundlers see no import.
 */
export function threadsFor(game: string, cores?: number): Workers | undefined {
  const node = globalThis.process;
  const here = String(import.meta.url);
  if (!node?.getBuiltinModule || !/^file:.*\/lab\/threads\.js$/.test(here)) return undefined;
  const count = cores ?? node.getBuiltinModule('node:os').availableParallelism();
  if (count < 2) return undefined;
  const { Worker } = node.getBuiltinModule('node:worker_threads');
  return {
    count,
    start(heard, failed) {
      // The parent's flags, such as `--input-type`, may not suit a worker.
      const worker = new Worker(new URL(here.replace(/threads\.js$/, 'thread.js')), { workerData: game, execArgv: [] });
      worker.on('message', heard).on('error', failed).on('exit', failed);
      return { send: (message) => worker.postMessage(message), close: () => void worker.terminate() };
    },
  };
}
