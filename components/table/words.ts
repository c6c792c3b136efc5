import { wordsOf } from '../../machines/lang/catalogue.js';
import { table } from '../../machines/lang/english.generated.js';
import { listed, shown } from '../../machines/core/text.js';
import { TAGS } from './tags.generated.js';

/** A table's words for players. */
export const WORDS = /* @__PURE__ */ wordsOf(table);

/** For whoever wrote the page, in the manual's language. */
export const COMPLAINTS = {
  noGame: '<monkey-table> needs a "game", a match or a chair.',
  noScript: (game: string): string => `<monkey-table game="${game}"> needs the script ${TAGS.get(game)}.js.`,
  unknownGame: (game: string, others: Iterable<string>): string =>
    `"game" must be ${listed([...new Set([...TAGS.keys(), ...others])], 'or')}, not ${shown(game)}.`,
};
