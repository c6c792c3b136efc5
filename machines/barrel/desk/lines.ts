/** Turns a list of announcements into dated posts, in the order in which they were made. */
import { GameError, within } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { oneLine } from '../../core/seats.js';
import { COLOUR_CODE, tidy } from '../../core/text.js';
import { readDate } from './dates.js';
import { qualifies, readMessage } from './message.js';
import { senderOf } from './names.js';
import { inOrder, type Stamp } from './order.js';
import { remark, type Remark } from './remark.js';
import { CHECK, WHY } from './words.js';

const LONGEST_LINE = 2000;
const MOST_LINES = 250_000;

export interface Post extends Stamp {
  readonly name: string;
  readonly message: string;
}

/** A list's bullet or number, and a bracket around the date. */
const LEAD_IN = /^(?:[-*•] |\d{1,6}[.)] (?=\d|[a-z]{3,9},))?[[(]?/i;
const SPEAKER = /^[\])]?[ ,;:|-]+((?:<mailto:|[^:])*?) ?(?<!<mailto):(.*)$/;

/** Three cells pasted from a spreadsheet are a date, a name and a message. */
const fromCells = (raw: string): string => raw.replace(/^([^\t]+)\t([^\t:]+)\t/, '$1 $2: ');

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
  const [, sender = '', message = ''] = SPEAKER.exec(date.rest) ?? [];
  const name = senderOf(sender);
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

export function readLines(list: string): { posts: Post[]; unread: Remark[]; warnings: Remark[] } {
  if (list.length > LIMITS.recordLength)
    throw new GameError(`A list may have at most ${LIMITS.recordLength} characters.`);
  const posts: Post[] = [];
  const unread: Remark[] = [];
  /** The lines of a forum's `[quote]` tags that are open. */
  const quotes: number[] = [];
  /** The post that an undated line would continue, as mail wraps a long one. */
  let above: Post | undefined;
  list.split(/\r\n?|[\n\u2028\u2029]/).forEach((raw, index) => {
    const line = index + 1;
    const written = raw.trim();
    const text = written && clean(fromCells(written.slice(0, LONGEST_LINE)));
    if (!text) return void (above = undefined);
    if (posts.length + unread.length >= MOST_LINES) throw new GameError(`A list may have at most ${MOST_LINES} lines.`);
    const tooLong = written.length > LONGEST_LINE && WHY.longLine(LONGEST_LINE);
    const read = quotes.length || /^\[quote/i.test(text) ? WHY.quoted : tooLong || readLine(text, line);
    for (const [, closing] of text.matchAll(/\[(\/)?quote[\]= ]/gi)) {
      if (closing) quotes.pop();
      else quotes.push(line);
    }
    if (typeof read !== 'string') return void posts.push((above = read));
    if (posts.length || !isTitle(text, read)) unread.push(remark(line, text, read));
    if (read !== WHY.undated) above = undefined;
    if (above && qualifies(text)) {
      unread.push(remark(above.line, above.message, WHY.conditionBelow(line)));
      posts.pop();
      above = undefined;
    }
  });
  const ordered = inOrder(posts);
  const [unclosed] = quotes;
  if (unclosed === undefined) return { ...ordered, unread };
  const reason = WHY.unclosed(unclosed);
  return {
    posts: ordered.posts,
    unread: unread.map((one) => (one.line >= unclosed && one.reason === WHY.quoted ? { ...one, reason } : one)),
    warnings: [...ordered.warnings, remark(unclosed, '[quote]', CHECK.unclosed)],
  };
}
