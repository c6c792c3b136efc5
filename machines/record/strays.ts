/** Tells a line of a record that has a slip in it from the talk that may follow a record. */
import type { Game, GameTypes } from '../core/game.js';
import { editDistance } from '../core/text.js';
import { labelsOf } from './syntax.js';

export interface Vocabulary<T extends GameTypes> {
  readonly game: Game<T>;
  /** A pattern for the players' names. */
  readonly names: string;
  opensWithMove(text: string): boolean;
}

/** What people put between a seat and its moves in place of a colon. */
const NO_COLON = '[ :;.,=)\\]–—-]+';

/** Where the first line of some talk is that can only have been meant for the record, or -1. */
export function findStray<T extends GameTypes>(talk: string, { game, names, opensWithMove }: Vocabulary<T>): number {
  const options = Object.keys(game.optionRules.declared).join('|');
  const seats = `(?!game|format|options|post|comment)(?:${labelsOf([game])})`;
  const seated = new RegExp(`^[[(]?(?:${seats}|${names})${NO_COLON}(.*)`, 'i');
  const header = new RegExp(
    `^(?:(?:name|bot) ${seats} ?:|(?:options?${NO_COLON})?(?:${options})[\\w.]* ?=\\S+(?:,|$))`,
    'i',
  );
  // Further down a thread these are likelier to be a page's own words.
  const firstHeader = new RegExp(
    `^(?:(?:name|bot) ${seats} \\S+$|\\w{3,5} ${seats} ?:|preset ?[:=]|(?:${options}) ?(?:=|: ?(?:\\d+|true|false)$))`,
    'i',
  );

  for (const { 0: whole, index } of talk.matchAll(/\S[^\n\v]*/g)) {
    const line = whole.slice(0, 200).trimEnd();
    const [, moves] = seated.exec(line) ?? [];
    const [first = '', ...more] = moves?.split(';') ?? [];
    if (header.test(line) || [first, ...more].some((move) => move && opensWithMove(move))) return index;
    if (index) continue;
    const [, label = ''] = /^(\w+) ?:/.exec(line.toLowerCase()) ?? [];
    const misspelt = editDistance(label, 'options') < 3 || (editDistance(label, 'comment') < 2 && label !== 'comments');
    if (misspelt || firstHeader.test(line) || line.split(';').slice(1).some(opensWithMove)) return index;
  }
  return -1;
}
