import { GameError } from '../core/errors.js';
import type { GameTypes } from '../core/game.js';
import { Match } from '../core/match.js';
import { keyOf, type Seed } from '../core/random.js';
import { checkSettings } from '../core/resolve-options.js';
import { inSlices } from '../core/slices.js';
import { shown } from '../core/text.js';
import { speaking } from '../lang/say.js';
import type { Coach } from './coach.js';
import { study, type Review } from './study.js';

export type { Moment, Review } from './study.js';

export interface ReviewSettings {
  /** Fixes whatever the coach samples. Without it, too, one game always gets the same review. */
  readonly seed?: Seed;
  /** Stops the review; the promise is then rejected. */
  readonly signal?: AbortSignal;
  /** Counts entries of the log. */
  readonly onProgress?: (progress: { done: number; total: number }) => void;
}

function insist(name: string, value: unknown, fits: boolean, wanted: string): void {
  if (value !== undefined && !fits) throw new GameError(`"${name}" must be ${wanted}, not ${shown(value)}.`);
}

/** Reviews the match as it stands now. */
export async function reviewWith<T extends GameTypes>(
  coach: Coach<T>,
  match: Match<T>,
  settings: ReviewSettings = {},
): Promise<Review> {
  if (!(match instanceof Match)) throw new GameError(`A review needs a match, not ${shown(match)}.`);
  if (match.game !== coach.game) throw new GameError(`There is no coach for ${match.game.title} here.`);
  checkSettings(settings, ['seed', 'signal', 'onProgress']);
  const { seed = 0, signal, onProgress } = settings;
  insist('signal', signal, !!signal?.throwIfAborted, 'an AbortSignal');
  insist('onProgress', onProgress, typeof onProgress === 'function', 'a function');
  const steps = [...match.steps];
  const report = (done: number): void => {
    onProgress?.({ done, total: steps.length });
    signal?.throwIfAborted();
  };
  return inSlices(study(coach, match.referee.rewound(), steps, keyOf(seed), report), signal);
}

/** Gives each seat's chance of winning over a game, its worst moves, and its luck apart from its skill. */
export type Reviewer = <T extends GameTypes>(match: Match<T>, settings?: ReviewSettings) => Promise<Review>;

/** A `review` that knows these coaches' games. */
export const reviewer =
  (coaches: readonly { readonly game: object }[]): Reviewer =>
  <T extends GameTypes>(match: Match<T>, settings?: ReviewSettings) =>
    speaking(match?.lang, () =>
      reviewWith((coaches.find(({ game }) => game === match?.game) ?? coaches[0]) as Coach<T>, match, settings),
    );
