import { wordsOf } from '../../machines/lang/catalogue.js';
import { table } from '../../machines/lang/english.generated.js';
import { listed, shown } from '../../machines/core/text.js';

/** The script that has each of our games. */
export const SCRIPTS = new Map([
  ['jungle', 'jungle-board.js'],
  ['barrel', 'monkey-barrel.js'],
  ['battle', 'banana-battle.js'],
]);

/** A table's words for players. */
export const WORDS = /* @__PURE__ */ wordsOf(table);

/** For whoever wrote the page, in the manual's language. */
export const COMPLAINTS = {
  noGame: '<monkey-table> needs a "game", a match or a chair.',
  noScript: (game: string): string => `<monkey-table game="${game}"> needs the script ${SCRIPTS.get(game)}.`,
  unknownGame: (game: string): string => `"game" must be ${listed([...SCRIPTS.keys()], 'or')}, not ${shown(game)}.`,
};
