import type { Workers } from '../../machines/lab/crew.js';
import { workerSource } from './worker.generated.js';

let address: string | undefined;
/** A page that has refused a worker is not asked again, since each refusal is logged. */
let refused = false;

export const pageWorkers = (): Workers | undefined =>
  refused
    ? undefined
    : {
        count: navigator.hardwareConcurrency || 2,
        start(heard, failed) {
          address ??= URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
          let worker: Worker;
          try {
            worker = new Worker(address);
          } catch (error) {
            refused = true;
            throw error;
          }
          worker.onmessage = ({ data }) => heard(data);
          worker.onerror = (event) => {
            // A fault in a game has a message, and is met again on the page's own thread.
            refused ||= !event.message;
            event.preventDefault();
            failed();
          };
          return { send: (message) => worker.postMessage(message), close: () => worker.terminate() };
        },
      };
