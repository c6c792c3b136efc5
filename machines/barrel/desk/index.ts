/** The zookeepor's desk: keeps the books of a game that is played by announcement. */
import { GameError } from '../../core/errors.js';
import { resolveOptions } from '../../core/resolve-options.js';
import { oneLine } from '../../core/seats.js';
import { shown, tidy } from '../../core/text.js';
import { speaking } from '../../lang/say.js';
import { section } from '../diagram.js';
import { MOST_PLAYERS, optionRules, type Options } from '../options.js';
import type { Barrel, Holdings } from '../position.js';
import { report, transactions } from '../report.js';
import { view } from '../view.js';
import { DAY, isoDate, mondayOf, readDate, WEEK } from './dates.js';
import { Ledger } from './ledger.js';
import { readLines } from './lines.js';
import { readMessage } from './message.js';
import { alike } from './names.js';
import { remark, type Remark } from './remark.js';
import { CHECK, HEADINGS } from './words.js';

const MOST_WEEKS = 5000;
const MOST_ANNOUNCEMENTS = 250_000;
const FIXED = { players: MOST_PLAYERS, desk: true, posting: 'free', lastWeek: 0 };

export interface Books {
  /** From 1, which is the week of the first dated line. */
  readonly week: number;
  /** Its Monday and its Sunday. */
  readonly from: string;
  readonly to: string;
  /** In order of joining. */
  readonly players: readonly (Holdings & { readonly name: string })[];
  /** `owner` is a place in `players`, from 0. */
  readonly barrels: readonly (Barrel & { readonly ownerName: string })[];
  readonly winner: string | null;
  readonly transactions: readonly string[];
  readonly failed: readonly (Remark & { readonly name: string })[];
  readonly unread: readonly Remark[];
  /** What was taken as written, though it may be a slip. */
  readonly warnings: readonly Remark[];
}

export interface DeskSetup {
  /** Any date in the week to report. By default, the week of the last dated line. */
  readonly week?: string;
  /** Numbers that differ from the `nomic` preset. */
  readonly options?: object;
}

function deskOptions(given: object): Options {
  const fixed = Object.keys(given).find((name) => Object.hasOwn(FIXED, name));
  if (fixed) throw new GameError(`Option "${fixed}" cannot be changed at the desk.`);
  return resolveOptions(optionRules, { ...given, ...FIXED }, 'nomic');
}

function readWeek(text: string): number {
  const date = readDate(oneLine(tidy(text)));
  if (date && 'time' in date && !date.rest) return date.time;
  throw new GameError(`The week must be a date such as 2026-03-02, not ${shown(text)}.`);
}

const byLine = (list: Remark[]): Remark[] => list.sort((one, other) => one.line - other.line);

/** An address or a code may be longer than a line of the report. */
const breakable = (text: string): string => text.replace(/\S{60}(?=\S{5})/gu, '$& ');

function remarks(heading: string, list: readonly (Remark & { name?: string })[]): string[] {
  const items = list.map(({ line, name, text, reason }) =>
    breakable(`Line ${line}${name ? `, ${name}` : ''}: "${text}" ${reason}`),
  );
  return items.length ? [section(heading, items)] : [];
}

/** Applies a list of dated announcements. Gives the books of one week, and its report as text within 72 columns. */
export const keepBooks = (list: string, setup: DeskSetup = {}): { books: Books; text: string } =>
  speaking('en', () => keep(list, setup));

/** The desk reads English announcements, and answers in English on any page. */
function keep(list: string, { week: asked, options = {} }: DeskSetup): { books: Books; text: string } {
  const ledger = new Ledger(deskOptions(options));
  const { posts, unread, warnings } = readLines(list);
  if (!posts.length) {
    const [first] = byLine(unread);
    const cause = first ? ` Line ${first.line}: ${first.reason}` : '';
    throw new GameError(`There is no announcement such as "2026-03-02 Ana: I award myself a Barrel".${cause}`);
  }
  const opening = mondayOf(posts[0]!.time);
  const weekAt = (time: number): number => (mondayOf(time) - opening) / WEEK + 1;
  const closing = asked === undefined ? posts.at(-1)!.time : readWeek(asked);
  const last = weekAt(closing);
  if (last < 1) throw new GameError(`The list begins in the week of ${isoDate(opening)}, after ${isoDate(closing)}.`);
  if (last > MOST_WEEKS) {
    throw new GameError(
      `From ${isoDate(posts[0]!.time)} (line ${posts[0]!.line}) to ${isoDate(closing)} is more than ${MOST_WEEKS} weeks.`,
    );
  }

  const failed: Books['failed'][number][] = [];
  let count = 0;
  for (const { line, time, name, message } of posts) {
    if (weekAt(time) > last) break;
    ledger.turnTo(weekAt(time));
    const known = ledger.names.length;
    for (const part of readMessage(message)) {
      if (++count > MOST_ANNOUNCEMENTS)
        throw new GameError(`Line ${line}: a list may have at most ${MOST_ANNOUNCEMENTS} announcements.`);
      if ('reason' in part) unread.push(remark(line, part.text, part.reason));
      const reason = 'deed' in part && ledger.announce(name, part.deed, part.text);
      if (reason) failed.push({ name, ...remark(line, part.text, reason) });
    }
    if (ledger.names[known] === name) {
      const twin = [...ledger.names.slice(0, known), 'Zookeepor'].find((other) => alike(name, other));
      if (twin) warnings.push(remark(line, name, CHECK.alike(twin)));
    }
  }
  ledger.turnTo(last);

  const { names, effects, walker } = ledger;
  const table = view(walker.position);
  const monday = opening + (table.week - 1) * WEEK;
  const books: Books = {
    week: table.week,
    from: isoDate(monday),
    to: isoDate(monday + 6 * DAY),
    players: names.map((name, seat) => ({ name, ...table.players[seat]! })),
    barrels: table.barrels.map((barrel) => ({ ...barrel, ownerName: names[barrel.owner]! })),
    winner: names[walker.position.winner] ?? null,
    transactions: transactions(effects, names),
    failed,
    unread: byLine(unread),
    warnings: byLine(warnings),
  };
  const weekly = report({ table, effects, ended: true }, names, `, ${books.from} to ${books.to}`);
  return {
    books,
    text: [
      ...remarks(HEADINGS.warnings, warnings),
      weekly,
      ...remarks(HEADINGS.failed, failed),
      ...remarks(HEADINGS.unread, unread),
    ].join('\n\n'),
  };
}
