/** Finds the records in whatever was pasted: a record, a code, a link, a post or a whole thread. */
import { attempt, GameError, OtherGameError } from '../core/errors.js';
import type { Game, GameTypes } from '../core/game.js';
import { LIMITS } from '../core/limits.js';
import type { GameRecord } from '../core/record.js';
import { shown } from '../core/text.js';
import { CODE_START, unframe } from './code-frame.js';
import { fingerprint, historyOf, readPayload, type Sequel } from './code.js';
import { plainText, QUOTE_CLOSES, QUOTE_MARK, QUOTE_OPENS, SIGNATURE } from './plain-text.js';
import { lineAt, placed, readText, type Reading } from './read-text.js';
import { gameNameOf, labelsOf, notChat, POST_HEADING } from './syntax.js';
import { WORDS } from './words.js';

/** A few characters can unpack to a great many moves, so a text has one allowance for all that it holds. */
const WORK = 12_000_000;
const WORK_PER_NUMBER = 6;
const WORK_PER_RECORD = 2_000;
const WORK_PER_FAULT = 30_000;

interface Place {
  readonly at: number;
  /** How many times over it is quoted, and more where it is only mentioned. */
  readonly depth: number;
}

/** Another game's link beside a post ranks below the post, and above what the post quotes. */
const BESIDE_POST = 0.5;
/** A signature ranks below any quotation. */
const IN_SIGNATURE = 1_000;
const LONGEST_SIGNATURE = 2_000;
/** A signature is one paragraph. */
const SIGNATURE_TEXT = /^\s*(?:[^\n\v]|[\n\v](?![^\S\n\v]*[\n\v]))*/;

/** A record or a post that cannot be read. */
export interface Fault extends Place {
  readonly message: string;
  readonly error: GameError;
  /** The game by post that is known to have gone further than any readable code. */
  readonly id?: number;
}

interface Find<T extends GameTypes> extends Reading<T>, Place {
  /** Its line, for a message. */
  readonly where: () => string;
}

export interface Thread<T extends GameTypes> {
  /** Each line of play at its furthest, in the order in which they were last played on. */
  readonly games: readonly Find<T>[];
  readonly faults: readonly Fault[];
}

/** `known` are games that the reader has already, which a post with only new moves may continue. */
export function readThread<T extends GameTypes>(
  games: readonly Game<T>[],
  pasted: string,
  known: readonly GameRecord<T>[] = [],
): Thread<T> {
  if (typeof pasted !== 'string') throw new GameError(`A record is text, not ${shown(pasted)}.`);
  if (pasted.length > LIMITS.recordLength)
    throw new GameError(`A record may have at most ${LIMITS.recordLength} characters.`);
  const text = plainText(pasted);
  const lines: (Find<T> & { history: string })[] = [];
  const faults: Fault[] = [];
  const sequels: (Sequel<T> & Place)[] = [];
  const headings: (Place & { id: number; moves: number })[] = [];

  let work = 0;
  function spend(amount: number): void {
    if ((work += amount) > WORK) throw new GameError(WORDS.tooMuch);
  }

  function addFault(place: Place, error: GameError, id?: number): void {
    spend(WORK_PER_FAULT);
    faults.push({ ...place, id, error, message: placed(text, place.at, error).message });
  }

  function add(find: Reading<T> & Place): void {
    spend(find.record.entries.length + lines.length);
    const history = historyOf(find.record);
    const index = lines.findLastIndex((line) => history.startsWith(line.history) || line.history.startsWith(history));
    const kin = lines[index];
    // An older position, or a quotation of the same one, adds nothing.
    if (kin && (history.length - kin.history.length || kin.depth - find.depth) < 0) return;
    if (kin) lines.splice(index, 1);
    lines.push({ ...find, history, where: () => lineAt(text, find.at) });
  }

  const addCoded = (record: GameRecord<T>, { at, depth }: Place): void =>
    add({ record, at, depth, placeOf: (index) => `${lineAt(text, at)}, move ${index + 1} of the code` });

  /** The heading above, and whether a code has been met since. */
  let post: { readonly depth: number; coded: boolean } | undefined;

  /** Where a code stands that is of no post's game. Alone on its line, it was pasted to be opened. */
  function mentioned(place: Place): Place {
    const alone = /[\n\v]\s*$/.test(text.slice(Math.max(0, place.at - 20), place.at));
    return post?.depth === place.depth && !alone ? { ...place, depth: place.depth + BESIDE_POST } : place;
  }

  /** Gives the end of what it read. */
  function read(place: Place, isCode: boolean): number {
    spend(WORK_PER_RECORD);
    if (!isCode) {
      const reading = readText(games, text, place.at, spend);
      add({ ...reading, ...place });
      return reading.end;
    }
    const { payload, end } = unframe(text, place.at, spend);
    const content = readPayload(games, payload, () => spend(WORK_PER_NUMBER));
    spend(headings.length);
    const rank = headings.some(({ id }) => id === content.id) ? place : mentioned(place);
    if ('from' in content) sequels.push({ ...content, ...rank });
    else addCoded(content, rank);
    return end;
  }

  /** `recordStart` is the pattern of a `Game:` that begins a record. */
  function scan(recordStart: string): void {
    const marks = new RegExp(
      `[\\n\\v]+${QUOTE_MARK}*|^${QUOTE_MARK}+|[${QUOTE_OPENS}${QUOTE_CLOSES}${SIGNATURE}]|` +
        `(?<=^|[^a-z\\d]|%23)(?:${POST_HEADING}|(${CODE_START})|(${recordStart}))`,
      'gi',
    );
    for (let marked = 0, nested = 0, signatureEnd = 0, found; (found = marks.exec(text));) {
      const [mark, id, moves, code, record] = found;
      const signed = code && found.index < signatureEnd;
      const place = { at: found.index, depth: marked + nested + (signed ? IN_SIGNATURE : 0) };
      if (id) {
        headings.push({ ...place, id: Number(id), moves: Number(moves) });
        post = { depth: place.depth, coded: false };
      } else if (code || record) {
        const end = attempt(() => read(place, !!code));
        if (end instanceof GameError)
          addFault(end instanceof OtherGameError && code && post?.coded ? mentioned(place) : place, end);
        // Back over white space, where the quote marks of the next line are.
        else marks.lastIndex = place.at + text.slice(place.at, end).trimEnd().length;
        if (post) post.coded = true;
      } else if (mark === SIGNATURE) {
        spend(WORK_PER_RECORD);
        signatureEnd = place.at + SIGNATURE_TEXT.exec(text.slice(place.at, place.at + LONGEST_SIGNATURE))![0].length;
      } else if (mark === QUOTE_OPENS) nested++;
      else if (mark === QUOTE_CLOSES) nested = Math.max(0, nested - 1);
      else marked = mark.split(QUOTE_MARK).length - 1;
    }
  }

  // People write "good game:" too, so a record needs a second label, unless the text holds nothing else.
  const secondLabel = `(?:(?:name|bot)\\s+\\w+|${labelsOf(games)}) ?:`;
  scan(`${notChat(games)}game ?:(?=\\s{0,20}${gameNameOf(games)}[\\s>]{1,200}${secondLabel})`);
  if (!(lines.length + faults.length + sequels.length + headings.length)) scan('game ?:');

  for (const sequel of sequels.sort((one, other) => one.from - other.from)) {
    const { id, from, follows, entries } = sequel;
    const base = [...lines.map(({ record }) => record), ...known].find((record) => {
      if ((record.id ?? 0) !== id || record.entries.length < from) return false;
      spend(from + WORK_PER_RECORD);
      return fingerprint(record, from) === follows;
    });
    if (base) {
      const comments = base.comments.filter(({ after }) => after <= from);
      addCoded({ ...base, comments, entries: [...base.entries.slice(0, from), ...entries] }, sequel);
    } else addFault(sequel, new GameError(WORDS.sequel({ from })));
  }
  for (const { id, moves, ...place } of headings) {
    spend(lines.length);
    if (!lines.some(({ record }) => record.id === id && record.entries.length >= moves))
      addFault(place, new GameError(WORDS.noCode), id);
  }
  return { games: lines.sort((one, other) => one.at - other.at), faults };
}

const outranks = (one: Place, other: Place): boolean => (other.depth - one.depth || one.at - other.at) > 0;

/** The latest position in a thread. Throws if a later one is there but cannot be read. */
export function latestOf<T extends GameTypes>({ games: found, faults }: Thread<T>): Find<T> {
  const latest = found.reduce((best, find) => (outranks(find, best!) ? find : best), found[0]);
  const matters = (fault: Fault): boolean =>
    !latest || outranks(fault, latest) || (!!fault.id && fault.id === latest.record.id);
  const fault = faults.find(matters);
  if (fault) throw fault.error;
  if (latest) return latest;
  throw new GameError(WORDS.noGame);
}
