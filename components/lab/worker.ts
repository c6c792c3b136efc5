/** What a worker runs in a page. The build turns it into the text of `worker.generated.ts`. */
import { serve } from '../../machines/lab/serve.js';
import { measuresOf } from '../../machines/measures.js';

const answer = serve(measuresOf);
self.onmessage = ({ data }) => self.postMessage(answer(data));
