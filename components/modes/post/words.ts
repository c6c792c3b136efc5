import { wordsOf } from '../../../machines/lang/catalogue.js';
import { post } from '../../../machines/lang/english.generated.js';

/** The words of play by post, but for those in the post itself. */
export const WORDS = /* @__PURE__ */ wordsOf(post);

/** For whoever wrote the page, in the manual's language. */
export const COMPLAINTS = {
  takes: (allowed: string): string => `It takes ${allowed}.`,
};
