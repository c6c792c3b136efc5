import { wordsOf } from '../../../machines/lang/catalogue.js';
import { COMMON } from '../../../machines/lang/common.js';
import { review } from '../../../machines/lang/english.generated.js';
import { say } from '../../../machines/lang/say.js';

export const WORDS = /* @__PURE__ */ wordsOf(review);

export const percent = (share: number): string => say(COMMON.percent({ share }));

export const signed = (share: number): string =>
  `${Math.abs(share) < 0.005 ? '' : share < 0 ? '−' : '+'}${percent(Math.abs(share))}`;
