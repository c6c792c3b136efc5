/** Dates as lists and mail programs write them. `Date.parse` is no help: it guesses, and differently on each engine. */
import { GameError } from '../../core/errors.js';
import { shown } from '../../core/text.js';

export const DAY = 86_400_000;
export const WEEK = 7 * DAY;

export interface Dated {
  /** Milliseconds since 1970, in UTC. */
  readonly time: number;
  /** A time of day was given. */
  readonly timed: boolean;
  /** The text after the date. */
  readonly rest: string;
}

/** Something that begins as a date, and is not one. */
export interface Misdated {
  readonly fault: string;
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');

/** Hours east of UTC: the zones that the mail standard names, and Europe's unambiguous ones. */
const ZONES = new Map(
  Object.entries({
    Z: 0,
    UT: 0,
    UTC: 0,
    GMT: 0,
    EST: -5,
    EDT: -4,
    CST: -6,
    CDT: -5,
    MST: -7,
    MDT: -6,
    PST: -8,
    PDT: -7,
    CET: 1,
    CEST: 2,
    EET: 2,
    EEST: 3,
  }),
);

const WEEKDAY_NAME = '(sun|mon|tue|wed|thu|fri|sat)(?:day|s|sday|nesday|rs?|rsday|urday)?';
const WEEKDAY = new RegExp(String.raw`^${WEEKDAY_NAME}\.?,? `, 'i');
const MONTH = String.raw`(?<month>(?:${MONTHS.map((name) => name.slice(0, 3)).join('|')})[a-z]*)\.?`;
const DAY_OF_MONTH = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>\d{4})(?!\d)`;

const DATES = [
  String.raw`(?<year>\d{4})([-/.])(?<month>\d{1,2})\2(?<day>\d{1,2})(?!\d)`,
  String.raw`${DAY_OF_MONTH}\.?(?: of)?[ -]${MONTH},?[ -]${YEAR}`,
  `${MONTH} ${DAY_OF_MONTH},? ${YEAR}`,
  // As mailing-list archives have it: Mon Mar 2 10:00:00 UTC 2026.
  String.raw`${MONTH} ${DAY_OF_MONTH}(?<clock> \d\d:\d\d(?::\d\d)?(?: [a-z]{1,5}| [+-]\d{4})?) ${YEAR}`,
  String.raw`(?<first>\d{1,2})([-/.])(?<second>\d{1,2})\2(?<year>\d{4}|\d\d)(?!\d)`,
].map((form) => new RegExp(`^${form}`, 'i'));

/** Some abbreviations are names too, so a name must follow. */
const WEEKDAY_AFTER = new RegExp(String.raw`^,? [([]?${WEEKDAY_NAME}[.,)\]]*(?= [^:])`, 'i');

/** `10:30:15`, `10.30`, `10h30`, `10h` and `10am`. A bare number is no time of day. */
const CLOCK =
  /^(?:T|,? (?:at |- |@ )?)(\d{1,2})(?::(\d\d)(?::(\d\d(?:\.\d+)?))?|(?:[.h](\d\d)|h)(?=[ ,\])]|[ap]m\b)|(?= ?[ap]\.?m\b\.?[ ,\])]))(?: ?([ap])\.?m\b\.?)?/i;
const OFFSET = /^ ?(?:UTC|GMT)?([+-])(\d\d?)(?::?(\d\d))?(?!\d)(?: \([^()]{1,40}\))?/;
/** Capitals straight before the colon are a name, not a zone. */
const ZONE = /^(?:([Zz])| ([A-Z]{1,5}|utc|gmt))(?=$|[\]),]| (?!:)|: [^:]+:)/;

interface Clock {
  readonly sinceMidnight: number;
  readonly rest: string;
}

function readClock(text: string): Clock | Misdated | undefined {
  const [clock, hours, afterColon, seconds = 0, minutes = afterColon ?? 0, half] = CLOCK.exec(text) ?? [];
  if (!clock) return undefined;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) >= 61)
    return { fault: 'There is no such time of day.' };
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  const after = text.slice(clock.length);
  const offset = OFFSET.exec(after);
  const zone = offset ? null : ZONE.exec(after);
  let east = 0;
  if (offset) east = (offset[1] === '-' ? -1 : 1) * (Number(offset[2]) + Number(offset[3] ?? 0) / 60);
  if (zone) east = ZONES.get((zone[1] ?? zone[2]!).toUpperCase()) ?? NaN;
  if (!(Math.abs(east) <= 14)) return { fault: 'The time zone is not known. Write it as an offset, such as +0100.' };
  return {
    sinceMidnight: Math.round((((hour - east) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000),
    rest: after.slice((offset ?? zone)?.[0].length),
  };
}

function monthAndDay(written: string, fields: Partial<Record<string, string>>): [month: number, day: number] {
  const { first, second, month = '', day, year = '' } = fields;
  if (!first) {
    const name = month.toLowerCase();
    return [Number(month) || MONTHS.findIndex((full) => full.startsWith(name)) + 1, Number(day)];
  }
  const [one, other] = [Number(first), Number(second)];
  if (one <= 12 && other <= 12 && one !== other) {
    throw new GameError(
      `The date ${shown(written)} is ambiguous: it could be day-first or month-first. Write it as year-month-day, such as 2026-03-02.`,
    );
  }
  if (year.length < 4) throw new GameError(`The date ${shown(written)} is ambiguous: write its year in full.`);
  return one > 12 ? [other, one] : [one, other];
}

const WRONG_WEEKDAY: Misdated = { fault: 'The weekday and the date disagree.' };

const fallsOn = (date: Date, weekday: string): boolean => WEEKDAYS[date.getUTCDay()]!.startsWith(weekday.toLowerCase());

/** The text after the date's weekday, if it begins with that. Nothing if it begins with another in full. */
function skipWeekday(text: string, date: Date): string | undefined {
  const [named, weekday] = WEEKDAY_AFTER.exec(text) ?? [];
  if (!named) return text;
  if (fallsOn(date, weekday!)) return text.slice(named.length);
  return /day/i.test(named) ? undefined : text;
}

/** Reads the date that a text begins with, if it does. Throws a `GameError` where it could be read in two ways. */
export function readDate(text: string): Dated | Misdated | undefined {
  const [named = '', weekday] = WEEKDAY.exec(text) ?? [];
  const body = text.slice(named.length);
  for (const form of DATES) {
    const found = form.exec(body);
    if (!found) continue;
    const fields = found.groups!;
    const [month, day] = monthAndDay(found[0], fields);
    const date = new Date(Date.UTC(Number(fields.year), month - 1, day));
    if (date.getUTCMonth() !== month - 1 || Number(fields.year) < 1970) return { fault: 'There is no such date.' };
    if (weekday && !fallsOn(date, weekday)) return WRONG_WEEKDAY;
    const rest = skipWeekday(body.slice(found[0].length), date);
    if (rest === undefined) return WRONG_WEEKDAY;
    const clock = readClock(fields.clock ?? rest);
    if (clock && 'fault' in clock) return clock;
    const after = clock && !fields.clock ? skipWeekday(clock.rest, date) : rest;
    if (after === undefined) return WRONG_WEEKDAY;
    return { time: date.getTime() + (clock?.sinceMidnight ?? 0), timed: !!clock, rest: after };
  }
  return undefined;
}

/** The Monday, 00:00 UTC, on which a moment's week began. 1970 began on a Thursday. */
export const mondayOf = (time: number): number => Math.floor((time + 3 * DAY) / WEEK) * WEEK - 3 * DAY;

export const isoDate = (time: number): string => new Date(time).toISOString().slice(0, 10);
