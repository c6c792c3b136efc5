/** What a worker runs in a page. The build turns it into the text of `worker.generated.ts`. */
import { MEASURES } from '../../machines/games.generated.js';
import { serve } from '../../machines/lab/serve.js';

const answer = serve((id) => MEASURES.find(({ game }) => game.id === id)!);
self.onmessage = ({ data }) => self.postMessage(answer(data));
