import type { Frame, LogEntry } from 'monkey-games';
import type { Bookmark, News, Sitter, Story, Turn, View } from '../shared/protocol.js';

/** All that a client has been told of its room. */
export interface Knowledge extends Omit<Story, 'view'> {
  readonly view: View;
  readonly log: readonly LogEntry[];
  readonly turn: Turn;
  readonly sitters: readonly Sitter[];
  /** When the clock runs out, by this device's own time. */
  readonly deadline: number | undefined;
}

/** Takes news in, and gives its frames with their options put back. The first news has every part. */
export function learn(before: Knowledge | undefined, news: News): [Knowledge, Frame[]] {
  const { story, turn, sitters } = news;
  const known = { ...before, ...story, ...(turn && { turn }), ...(sitters && { sitters }) } as Knowledge;
  const { options } = known;
  const frames = (news.frames ?? []).map(({ entry, view }) => ({ entry, view: { ...view, options } }));
  return [
    {
      ...known,
      view: frames.at(-1)?.view ?? (story ? { ...story.view, options } : known.view),
      log: frames.length ? known.log.concat(frames.map(({ entry }) => entry)) : known.log,
      deadline: turn ? (turn.left === undefined ? undefined : Date.now() + turn.left) : known.deadline,
    },
    frames,
  ];
}

export const bookmarkOf = ({ edition, log }: Knowledge): Bookmark => ({
  edition,
  count: log.length,
  last: log.at(-1)?.text ?? '',
});
