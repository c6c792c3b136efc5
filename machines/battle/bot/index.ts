import type { Bot, Bots } from '../../core/bots.js';
import { DONE } from '../notation.js';
import type { Battle } from '../types.js';
import { REASONS } from '../words.js';
import { easy } from './easy.js';
import { hard } from './hard.js';
import { normal } from './normal.js';

/** Every level keeps the ready-made formation, and throws uniformly, which no habit of the rival's can beat. */
const withOpening =
  (bot: Bot<Battle>): Bot<Battle> =>
  (walker, seat, random) => {
    if (walker.phase === 'deploying') return { move: DONE, reason: REASONS.deploy };
    if (walker.phase === 'throwing') return { move: random.pick(walker.moves(seat)), reason: REASONS.throw };
    return bot(walker, seat, random);
  };

export const bots: Bots<Battle> = { easy: withOpening(easy), normal: withOpening(normal), hard: withOpening(hard) };
