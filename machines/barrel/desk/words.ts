/** Why the desk did not act on something. The rules' own refusals are in ../refusals.ts. */
import { LIMITS } from '../../core/limits.js';
import { shown } from '../../core/text.js';
import { MOST_ADJUSTED } from '../notation.js';
import { MOST_PLAYERS } from '../options.js';

export const WHY = {
  quoted: 'Quoted text is never acted on.',
  undated: 'The line does not begin with a date.',
  unnamed: 'A name and a colon must follow the date.',
  longName: `A name may have at most ${LIMITS.nameLength} characters.`,
  longLine: (most: number): string => `A line may have at most ${most} characters.`,
  empty: 'Nothing is announced.',
  conditional: 'A question, a condition or reported speech is never acted on.',
  conditionBelow: (line: number): string => `Line ${line} seems to put a condition on this.`,
  unclosed: (line: number): string => `The [quote] on line ${line} is never closed.`,
  unknown: 'This is not one of the phrases that the desk reads.',
  unnumbered: 'This is not one of the phrases that the desk reads. Name a barrel by its number.',

  full: `The desk keeps the books of at most ${MOST_PLAYERS} players.`,
  stranger: (name: string): string => `Nobody called ${shown(name)} has joined.`,
  notTheirs: (barrel: number, owner: string): string => `Barrel ${barrel} belongs to ${owner}.`,
  notBought: 'The barrel that "it" stands for was not bought.',
  officerOnly: 'Only the Zookeepor may record that.',
  playersOnly: 'The Zookeepor is not a player. Announce it under your own name.',
  nothing: 'The number must be 1 or more.',
  tooOften: `One announcement may be repeated at most ${LIMITS.movesAtOnce} times.`,
  tooLarge: `One correction may be of at most ${MOST_ADJUSTED}.`,
  fee: (due: number): string => `That costs ${due} ergs.`,
  partway: (possible: number, times: number, reason: string): string =>
    `Only ${possible} of the ${times} could happen, so none did. ${reason}`,
};

/** What the desk went on with, though it may be a slip. */
export const CHECK = {
  alike: (known: string): string =>
    `This name is close to ${shown(known)}, and joined as a new player. Mend it, or have the Zookeepor admit it first.`,
  silence: (weeks: number, line: number, date: string): string =>
    `This comes after ${weeks} weeks of silence since ${date}, on line ${line}. Is either date mistyped?`,
  outOfOrder: (line: number, date: string): string =>
    `This was applied before line ${line}, which is above it but dated ${date}. Is either date mistyped?`,
  unclosed: 'This tag is never closed, so nothing after it was acted on. Add [/quote].',
};

export const HEADINGS = {
  warnings: 'Check before posting',
  failed: 'Announcements that failed',
  unread: 'Not understood',
};
