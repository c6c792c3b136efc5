import { atOnce } from '../core/slices.js';
import type { Measures } from './measures.js';
import type { Plan } from './plan.js';
import { Player, type Batch } from './player.js';

/** A worker's side of a `Port`: gives the answer to each message. */
export function serve(measuresOf: (game: string) => Measures): (message: Plan | Batch) => unknown {
  let player: Player;
  return (message) => {
    if ('first' in message) return atOnce(player.play(message));
    player = new Player(measuresOf(message.game), message);
    return 'ready';
  };
}
