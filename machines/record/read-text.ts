/** Reads the text form by its labels rather than its lines, since Markdown joins lines and mail breaks them. */
import { LEVELS, type SeatedBot } from '../core/bots.js';
import { attempt, GameError } from '../core/errors.js';
import type { Game, GameTypes } from '../core/game.js';
import { newRecord } from '../core/new-record.js';
import { readOptions } from '../core/options-text.js';
import type { Comment, Entry, GameRecord } from '../core/record.js';
import { oneLine, readSeat, seatLabel } from '../core/seats.js';
import { shown, tidy } from '../core/text.js';
import { unescaped } from './escape.js';
import { Nicknames } from './nicknames.js';
import { findStray } from './strays.js';
import { checkFormat, checkLength, findGame, gameNameOf, labelsOf, newComment, notChat, readBot } from './syntax.js';

export interface Reading<T extends GameTypes> {
  readonly record: GameRecord<T>;
  /** Where an entry was written, for an error. */
  readonly placeOf: (index: number) => string;
}

/** A label, and all that follows it up to the next. */
interface Field {
  /** `name`, `bot` or nothing. */
  readonly header: string;
  readonly label: string;
  readonly at: number;
  readonly valueAt: number;
  end: number;
}

/** Trying to read talk as a move costs an error, which is slow. */
const WORK_PER_GUESS = 2_000;

const LINE_END = /[\n\v]/;
const BOT_HEADER = new RegExp(`^bot\\s+(?!comment)\\w+ ?:\\s*(${LEVELS.join('|')}|\\S+ ?\\(own)`, 'i');
const PRAISE = /\b(?:good|great|nice|fine|fun|close) $/i;
const BLANK_LINE = /[\n\v][^\S\n\v]*[\n\v]/;

export const lineAt = (text: string, offset: number): string => `Line ${text.slice(0, offset).split('\n').length}`;

/** Puts the line in front of a complaint, unless it has one. */
export function placed(text: string, offset: number, error: GameError): GameError {
  if (!/^Line \d/.test(error.message)) error.message = `${lineAt(text, offset)}: ${error.message}`;
  return error;
}

/** Reads a value whose lines were broken, with the first of `joints` between them that makes sense of it. */
function rejoined<Value>(joints: string[], read: (joint: string) => Value): Value | GameError {
  const first = attempt(() => read(joints[0]!));
  if (!(first instanceof GameError) || joints.length < 2) return first;
  const other = rejoined(joints.slice(1), read);
  return other instanceof GameError ? first : other;
}

const join = (value: string, joint: string): string => value.replace(/[\n\v]\t*/g, joint);

/** Reads the record whose `Game:` is at `start` of a plain text, and says where it ends. */
export function readText<T extends GameTypes>(
  games: readonly Game<T>[],
  text: string,
  start: number,
  spend: (work: number) => void,
): Reading<T> & { end: number } {
  const fail = (offset: number, message: string): GameError => placed(text, offset, new GameError(message));
  const at = <Value>(offset: number, read: () => Value | GameError): Value => {
    const value = attempt(read);
    if (value instanceof GameError) throw placed(text, offset, value);
    return value;
  };
  const opening = new RegExp(`:\\s*(${gameNameOf(games)})?( +[^:\\n\\v]+:)?`, 'i');
  const [, id = '', joined] = opening.exec(text.slice(start, start + 200))!;
  const game = at(start, () => findGame(games, oneLine(id)));
  const names: string[] = [];
  let nicknames = new Nicknames(names);
  function parse(written: string): Entry<T>['move'][] {
    const moves = written.replace(/>/g, ' ').replace(/(?<=seal )(?: ?[\da-f]){64}/gi, (hash) => hash.replace(/ /g, ''));
    const read = attempt(() => game.parse(moves));
    return read instanceof GameError ? game.parse(nicknames.asSeats(moves)) : read;
  }
  function opensWithMove(value: string): boolean {
    const failed = attempt(() => parse(/[^;\n\v]*/.exec(value.slice(0, 200).trim())![0])) instanceof GameError;
    spend(failed ? WORK_PER_GUESS : 4);
    return !failed;
  }

  const fields: Field[] = [];
  const labels = new RegExp(`(?<![^\\s>])(?:(name|bot)${joined ? '\\s' : ' '}{1,9})?(${labelsOf([game])}) ?:`, 'gi');
  const nextRecord = new RegExp(notChat(games), 'iy');
  labels.lastIndex = start + 1;
  let last: Field = { header: '', label: 'game', at: start, valueAt: text.indexOf(':', start) + 1, end: text.length };
  for (let found; (found = labels.exec(text));) {
    spend(4);
    const field = { header: found[1]?.toLowerCase() ?? '', label: found[2]!.toLowerCase(), at: found.index };
    const inProse = last.label === 'comment' || last.header === 'name';
    if (inProse && joined && field.header === 'bot' && !BOT_HEADER.test(text.slice(field.at, field.at + 80))) {
      // The word is the end of a name or a comment.
      labels.lastIndex = field.at + 1;
      continue;
    }
    if (inProse && !joined && /[^\s] *$/.test(text.slice(Math.max(0, field.at - 20), field.at))) {
      if (!opensWithMove(text.slice(labels.lastIndex))) continue;
      throw fail(field.at, `${shown(found[0])} may begin a move. Put it on a new line, or write its colon as %3A.`);
    }
    nextRecord.lastIndex = last.end = field.at;
    if (field.label === 'game') {
      if (nextRecord.test(text)) break;
      last.end -= PRAISE.exec(text.slice(Math.max(last.valueAt, field.at - 9), field.at))?.[0].length ?? 0;
      field.at = last.end;
    }
    fields.push(last);
    last = { ...field, valueAt: labels.lastIndex, end: text.length };
  }
  fields.push(last);

  const bots: SeatedBot<T>[] = [];
  const settings: string[] = [];
  const entries: Entry<T>[] = [];
  const offsets: number[] = [];
  const comments: Comment[] = [];
  const headers = new Set<string>();
  let posted: Pick<GameRecord<T>, 'post' | 'id'> = {};

  /** Gives the part of a paragraph that was moves. */
  function readMoves(field: Field, paragraph: string): string {
    // Only a full line can have been broken inside a word.
    const breakAt = field.valueAt + paragraph.search(LINE_END);
    const joints = breakAt < 60 || LINE_END.test(text.slice(breakAt - 60, breakAt)) ? [' '] : [' ', ''];
    const read = (part: string): Entry<T>['move'][] | GameError =>
      rejoined(joints, (joint) => parse(join(part, joint)));
    let used = paragraph;
    let moves = read(used);
    for (const cut of [/[\n\v]\s*(?:[A-Z]|http)/, LINE_END]) {
      if (!(moves instanceof GameError)) break;
      const fewer = read((used = paragraph.split(cut, 1)[0]!));
      if (!(fewer instanceof GameError)) moves = fewer;
    }
    if (moves instanceof GameError) return at<never>(field.at, () => moves);
    const seat = readSeat(game, field.label);
    if (seat === undefined) throw fail(field.at, `There is no seat ${shown(field.label)}.`);
    spend(2 * moves.length);
    for (const move of moves) {
      entries.push({ seat, move });
      offsets.push(field.at);
    }
    at(field.at, () => checkLength(entries.length));
    return used;
  }

  /** Gives the part of a paragraph that was the header's or the comment's value. */
  function readHeader({ header, label }: Field, paragraph: string): string {
    if (label === 'comment' || header === 'name') {
      // A line with a label of its own is a slip of the pen, not more of this one.
      const lines = paragraph.split(/(?=[\n\v])/);
      const stray = lines.findIndex((line, index) => {
        const [own] = /^\s*[\p{L}\d_][\p{L}\d_ ]{0,20}:/u.exec(line) ?? [];
        return index && own && (header || opensWithMove(line.slice(own.length)));
      });
      if (stray > 0) paragraph = lines.slice(0, stray).join('');
    } else if (label !== 'options' && !joined) paragraph = /\s*[^\n\v]*/.exec(paragraph)![0];
    const value = oneLine(paragraph).replace(/(?<! >)( >)+$/, '');
    const seat = readSeat(game, label);
    if (label === 'comment') {
      if (value) comments.push(newComment(entries.length, unescaped(value)));
      return paragraph;
    }
    if (entries.length) throw new GameError('A header belongs above the moves.');
    if (headers.has(header + (seat ?? label))) throw new GameError('This header is given twice.');
    if (label === 'options') settings.push(paragraph.replace(/>/g, ' '));
    else headers.add(header + (seat ?? label));
    if (header) {
      if (typeof seat !== 'number') throw new GameError(`${shown(label)} is not a player.`);
      if (header === 'name') {
        names[seat] = unescaped(tidy(value));
        spend((names.length ** 2) >> 3);
        nicknames = new Nicknames(names);
      } else bots[seat] = readBot(value);
    } else if (label === 'format') checkFormat(value);
    else if (label === 'game') findGame(games, value);
    else if (label === 'post') {
      const [, dice, number] = /^(trust|typed)(?:, game ([1-9]\d{5}))?$/.exec(value.toLowerCase()) ?? [];
      if (!dice) throw new GameError(`The dice of a game by post must be trust or typed, not ${shown(value)}.`);
      posted = { post: dice as 'trust' | 'typed', ...(number && { id: Number(number) }) };
    }
    return paragraph;
  }

  /** Where talk begins after the record. It is an error if moves turn up in it or after it. */
  let talk: number | undefined;
  function stray(offset: number): GameError {
    const line = text.slice(offset, offset + 80).split(LINE_END)[0]!;
    const [label] = /^[^:]+:/.exec(line) ?? [];
    const named = label && opensWithMove(line.slice(label.length));
    const advice = named
      ? ` A name stands for a seat only below a line such as "Name ${seatLabel(game, 0)}: Ana".`
      : '';
    return fail(offset, `${shown(line)} is neither a header nor "Seat: move; move".${advice}`);
  }

  /** The first moves in the rest of a field that have a player's name for their label. */
  function namedField(from: number, end: number): Field | undefined {
    for (const { seat, at, valueAt, value } of nicknames.labelsIn(text.slice(from, end))) {
      if (opensWithMove(value))
        return { header: '', label: `p${seat + 1}`, at: from + at, valueAt: from + valueAt, end };
    }
    return undefined;
  }

  /** Gives the field that this one held, if a name began one. */
  function readField(field: Field): Field | undefined {
    const moving = !field.header && !/^(?:game|format|options|post|comment)$/.test(field.label);
    if (field.label === 'game' && field.at > start) talk ??= field.at;
    if (talk !== undefined) {
      if (moving && opensWithMove(text.slice(field.valueAt, field.end))) throw stray(talk);
      return undefined;
    }
    const inProse = field.label === 'comment' || field.header === 'name';
    let next = inProse ? undefined : namedField(field.valueAt, field.end);
    const whole = text.slice(field.valueAt, next?.at ?? field.end);
    const paragraph = whole.split(BLANK_LINE, 1)[0]!.trimEnd();
    const used = moving ? readMoves(field, paragraph) : at(field.at, () => readHeader(field, paragraph));
    if (inProse) next = namedField(field.valueAt + used.length, field.end);
    const end = next?.at ?? field.end;
    const rest = text.slice(field.valueAt + used.length, end).trimStart();
    if (!rest) return next;
    talk = end - rest.length;
    const verb = /\w*/.exec(rest)![0].toLowerCase();
    const unlikeTalk =
      /^(?!http)[a-z\d]|^\w+( \w+)? ?:\s/.test(rest) || game.notation.forms.some(([type]) => type === verb);
    const adjoins = unlikeTalk && used.length < paragraph.length;
    if (next || adjoins || opensWithMove(rest.replace(/^[\p{L}\d_ ]{1,20}:/u, ''))) throw stray(talk);
    return undefined;
  }

  for (const field of fields) for (let next: Field | undefined = field; next;) next = readField(next);
  if (talk !== undefined) {
    spend((last.end - talk) >> 3);
    const slip = findStray(text.slice(talk, last.end), { game, names: nicknames.pattern, opensWithMove });
    if (slip >= 0) throw stray(talk + slip);
  }

  // Where rows are parted by "/", a line end within a value can only be a wrap.
  const { options } = at(fields.find(({ label }) => label === 'options')?.at ?? start, () =>
    rejoined(settings.join().includes('/') ? [' ', ''] : ['\n', ' ', ''], (joint) => {
      const given = readOptions(game.optionRules.declared, join(settings.join(), joint));
      return newRecord(game, { options: given as never });
    }),
  );
  const heading = at(fields.find(({ header }) => header)?.at ?? start, () => newRecord(game, { options, names, bots }));
  return {
    record: { ...heading, entries, comments, ...posted },
    placeOf: (index) => lineAt(text, offsets[index]!),
    end: talk ?? last.end,
  };
}
