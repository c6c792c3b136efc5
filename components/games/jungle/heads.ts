import type { Level } from '../../../machines/core/bots.js';
import { monkeyHead, type Mood } from '../../theme/monkey.js';
import { GOLD, INK, joined, limb, line, shape, type Art } from '../../theme/pen.js';

/** A person's monkey is plain. The easy bot wears a sprout, the normal one a flower, and the hard one an eye patch. */
export function headOf(level?: Level | null, mood?: Mood): Art {
  if (level === 'easy')
    return joined(shape('M16 7Q8 7 8 1q7 0 8 5 1-5 8-5 0 6-8 6', '#7ac74f', 1), monkeyHead(mood, '#dba046'));
  if (level === 'normal')
    return joined(
      monkeyHead(mood, '#c8612b'),
      limb('M21 7h0M24 4h0M27 7h0M24 10h0', '#ff8fb1', 4.4, 1.2),
      line('M24 7h0', GOLD, 3),
    );
  if (level === 'hard')
    return joined(
      monkeyHead(mood ?? 'sly', '#6d6a78', '#e6d5c3'),
      line('m9 8 18 12', INK, 1.3),
      line('M19.700 15.500h0', INK, 6.4),
    );
  return monkeyHead(mood);
}
