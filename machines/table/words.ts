import { wordsOf } from '../lang/catalogue.js';
import { sitting } from '../lang/english.generated.js';
import type { GameRecord } from '../core/record.js';

/** What a sitting itself says to players. */
export const WORDS = /* @__PURE__ */ wordsOf(sitting);

/** What a record calls the seats that nobody has named, in any language. */
export const USUAL_NAMES = { person: 'Player', bot: 'Bot' };

export const aboutSecret = (home: Pick<GameRecord, 'names' | 'id'> | undefined): string =>
  home ? WORDS.secretFits({ id: `${home.id}`, names: home.names }) : WORDS.secretKept;
