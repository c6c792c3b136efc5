import { fromCallback, type EventObject } from 'xstate';
import type { Match } from '../core/match.js';
import type { Coach } from '../review/coach.js';
import { reviewWith, type Review } from '../review/review.js';
import type { GameTypes } from '../core/game.js';

/** A replay's review: how many hundredths of it are done, and then the thing itself. */
export type Coaching = number | Review;

export interface Task {
  readonly coach: Coach<GameTypes>;
  readonly match: Match;
  /** A review has been asked for, and is not finished. */
  readonly due: boolean;
}

/** Reviews the match at a `review` event, and stops at any other. */
export const coaching = fromCallback<EventObject, Task>(({ input: { coach, match, due }, receive, sendBack }) => {
  let work: AbortController | undefined;

  function begin(): void {
    const { signal } = (work = new AbortController());
    let told = 0;
    const onProgress = ({ done, total }: { done: number; total: number }): void => {
      const hundredths = Math.floor((100 * done) / (total || 1));
      if (hundredths > told) sendBack({ type: 'coached', review: (told = hundredths) });
    };
    reviewWith(coach, match, { signal, onProgress }).then(
      (review) => signal.aborted || sendBack({ type: 'coached', review }),
      (error: unknown) => {
        if (signal.aborted) return;
        console.error(error);
        sendBack({ type: 'coached', review: undefined });
      },
    );
  }

  receive(({ type }) => {
    work?.abort();
    if (type === 'review') begin();
  });
  if (due) begin();
  return () => work?.abort();
});
