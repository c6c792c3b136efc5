/** Turns a list of announcements into dated posts, in the order in which they were made. */
import { GameError, within } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { oneLine } from '../../core/seats.js';
import { tidy } from '../../core/text.js';
import { DAY, readDate } from './dates.js';
import { readMessage } from './message.js';
import { WHY } from './words.js';

const LONGEST_LINE = 2000;
const MOST_LINES = 250_000;
const LONGEST_EXCERPT = 200;

/** Something that was not acted on. */
export interface Remark {
  /** In the file, from 1. */
  readonly line: number;
  readonly text: string;
  readonly reason: string;
}

export interface Post {
  readonly line: number;
  readonly time: number;
  readonly timed: boolean;
  readonly name: string;
  readonly message: string;
}

export const remark = (line: number, text: string, reason: string): Remark => ({
  line,
  text: text.length > LONGEST_EXCERPT ? `${oneLine(text.slice(0, LONGEST_EXCERPT))}...` : text,
  reason,
});

/** A list's bullet or number, and a bracket around the date. */
const LEAD_IN = /^(?:[-*•] |\d{1,6}[.)] (?=\d|[a-z]{3,9},))?[[(]?/i;
const SPEAKER = /^[\])]?[ ,;:|-]+([^:]*?)(?: <[^<> ]+>)? ?:(.*)$/;

/** Three cells pasted from a spreadsheet are a date, a name and a message. */
const fromCells = (raw: string): string => raw.replace(/^([^\t]+)\t([^\t:]+)\t/, '$1 $2: ');

// eslint-disable-next-line no-control-regex -- A list copied from a terminal may carry its colours.
const COLOUR_CODE = /\u001b\[[\d;]*m/g;
/** In an emoji or a Persian name a zero-width joiner is part of the spelling. */
const JOINER = /(?<=\P{ASCII})(\u200c|\u200d)(?=\P{ASCII})/u;

function clean(raw: string): string {
  const pieces = raw.replace(COLOUR_CODE, '').split(JOINER);
  return oneLine(pieces.map((piece, index) => (index % 2 ? piece : tidy(piece))).join('')).normalize();
}

function readLine(text: string, line: number): Post | string {
  if (/^[>"'|]/.test(text)) return WHY.quoted;
  const date = within(`Line ${line}`, () => readDate(text.replace(LEAD_IN, '')));
  if (!date) return WHY.undated;
  if ('fault' in date) return date.fault;
  const [, name, message = ''] = SPEAKER.exec(date.rest) ?? [];
  // A name that ends in a digit, before digits, is a time of day that was not understood.
  if (!name || /\d:\d\d/.test(date.rest.slice(0, date.rest.length - message.length + 2))) return WHY.unnamed;
  if (/^[>"]| (?:wrote|writes|said)$/i.test(name)) return WHY.quoted;
  if (name.length > LIMITS.nameLength) return WHY.longName;
  return { line, time: date.time, timed: date.timed, name, message: message.trim() };
}

/** Above the list, what does not look like an announcement is its title. */
const isTitle = (text: string, reason: string): boolean =>
  reason === WHY.undated &&
  !/^\d+[-/.]\d/.test(text) &&
  !readMessage(text.slice(text.lastIndexOf(':') + 1)).some((part) => 'deed' in part);

const dayOf = ({ time }: Post): number => Math.floor(time / DAY);

/** By date. Within a day by the clock where every line has one, and otherwise as written. */
function inOrder(posts: readonly Post[]): Post[] {
  const untimed = new Set(posts.filter(({ timed }) => !timed).map(dayOf));
  const steps = posts.slice(1).map((post, index) => ({ day: dayOf(post), step: dayOf(post) - dayOf(posts[index]!) }));
  const backwards = steps.every(({ step }) => step <= 0) && steps.filter(({ step }) => step).length > 1;
  if (backwards && steps.some(({ day, step }) => !step && untimed.has(day))) {
    throw new GameError(
      'The list runs from newest to oldest, so the order within a day is ambiguous. Put the oldest first.',
    );
  }
  return posts.toSorted(
    (one, other) => dayOf(one) - dayOf(other) || (untimed.has(dayOf(one)) ? 0 : one.time - other.time),
  );
}

export function readLines(list: string): { posts: Post[]; unread: Remark[] } {
  if (list.length > LIMITS.recordLength)
    throw new GameError(`A list may have at most ${LIMITS.recordLength} characters.`);
  const posts: Post[] = [];
  const unread: Remark[] = [];
  /** How many of a forum's `[quote]` tags are open. */
  let depth = 0;
  list.split(/\r\n?|[\n\u2028\u2029]/).forEach((raw, index) => {
    const written = raw.trim();
    const text = written && clean(fromCells(written.slice(0, LONGEST_LINE)));
    if (!text) return;
    if (posts.length + unread.length >= MOST_LINES) throw new GameError(`A list may have at most ${MOST_LINES} lines.`);
    const tooLong = written.length > LONGEST_LINE && WHY.longLine(LONGEST_LINE);
    const read = depth || /^\[quote/i.test(text) ? WHY.quoted : tooLong || readLine(text, index + 1);
    for (const [, closing] of text.matchAll(/\[(\/)?quote[\]= ]/gi)) depth = Math.max(0, depth + (closing ? -1 : 1));
    if (typeof read !== 'string') posts.push(read);
    else if (posts.length || !isTitle(text, read)) unread.push(remark(index + 1, text, read));
  });
  return { posts: inOrder(posts), unread };
}
