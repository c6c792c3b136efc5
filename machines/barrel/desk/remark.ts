import { oneLine } from '../../core/seats.js';

const LONGEST_EXCERPT = 200;

/** Something that was not acted on, or that the zookeepor should check. */
export interface Remark {
  /** In the file, from 1. */
  readonly line: number;
  readonly text: string;
  readonly reason: string;
}

export const remark = (line: number, text: string, reason: string): Remark => ({
  line,
  text: text.length > LONGEST_EXCERPT ? `${oneLine(text.slice(0, LONGEST_EXCERPT))}...` : text,
  reason,
});
