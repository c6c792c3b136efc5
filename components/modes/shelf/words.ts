import { sentences, wordsOf } from '../../../machines/lang/catalogue.js';
import { shelf } from '../../../machines/lang/english.generated.js';
import { say } from '../../../machines/lang/say.js';
import type { Imported } from '../../storage/transfer.js';

export const WORDS = /* @__PURE__ */ wordsOf(shelf);

export const aboutImport = ({ added, clashed, refused }: Imported): string =>
  say(
    sentences([
      WORDS.added({ count: added }),
      clashed && WORDS.clashed({ count: clashed }),
      refused && WORDS.refused({ count: refused }),
    ]),
  );
