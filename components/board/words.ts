import { wordsOf } from '../../machines/lang/catalogue.js';
import { board } from '../../machines/lang/english.generated.js';

/** What any board says, whatever its game. */
export const WORDS = /* @__PURE__ */ wordsOf(board);

/** For whoever wrote the page, in the manual's language. */
export const COMPLAINTS = {
  noView: (tag: string): string => `<${tag}> has nothing to draw: set its view, or put it inside a <monkey-table>.`,
  otherView: (tag: string, title: string): string => `<${tag}> draws ${title}, and this is not a view of that game.`,
  otherTable: (tag: string, title: string): string => `<${tag}> draws ${title}, and its table has another game.`,
};
