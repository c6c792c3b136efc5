/** A record as one word. A sequel is a code with only the moves that follow a position which its reader has. */
import { isOwn, LEVELS, type SeatedBot } from '../core/bots.js';
import type { Game, GameTypes } from '../core/game.js';
import { newRecord } from '../core/new-record.js';
import { readOptions, writeOptions } from '../core/options-text.js';
import { botName } from '../core/own-bot.js';
import type { Comment, Entry, GameRecord } from '../core/record.js';
import { seatLabel } from '../core/seats.js';
import { crc32, frame } from './code-frame.js';
import { packEntries } from './pack-entries.js';
import { malformed, RangeCoder } from './range-coder.js';
import { findGame, newComment } from './syntax.js';
import { writeText } from './write-text.js';

export interface Sequel<T extends GameTypes> {
  readonly id: number;
  /** How many entries come before these. */
  readonly from: number;
  /** The `fingerprint` of the record up to there. */
  readonly follows: string;
  readonly entries: readonly Entry<T>[];
}

const KINDS = [undefined, 'trust', 'typed', 'sequel'] as const;
/** The name of an `own` bot follows. */
const PLAYERS = [null, ...LEVELS, 'own'] as const;

/** Of two records, one continues the other exactly if its history starts with the other's. Comments do not count. */
export const historyOf = <T extends GameTypes>(record: GameRecord<T>, count?: number): string =>
  writeText({ ...record, entries: [], comments: [] }) +
  record.entries
    .slice(0, count)
    .map(({ seat, move }) => `${seat} ${record.game.format(move)}\n`)
    .join('');

export const fingerprint = <T extends GameTypes>(record: GameRecord<T>, count: number): string =>
  crc32(historyOf(record, count)).toString(16).padStart(8, '0');

/** With `from`, a sequel that leaves out so many entries. */
export function writeCode<T extends GameTypes>(record: GameRecord<T>, from?: number): string {
  const { game, comments } = record;
  const coder = new RangeCoder();
  const count = (value?: number): number => coder.number(['count'], value);
  coder.text('word', game.id);
  if (count(KINDS.indexOf(from === undefined ? record.post : 'sequel'))) count(record.id);
  if (from === undefined) {
    coder.text('options', writeOptions(game.optionRules.declared, record.options).join(','));
    record.names.forEach((name, seat) => {
      coder.text('word', name === seatLabel(game, seat) ? '' : name);
      const bot = record.bots[seat] ?? null;
      coder.number(['bot'], PLAYERS.indexOf(isOwn(bot) ? 'own' : bot));
      if (isOwn(bot)) coder.text('word', bot.name);
    });
    count(comments.length);
    comments.forEach(({ after, text }, index) => {
      count(after - (comments[index - 1]?.after ?? 0));
      coder.text('word', text);
    });
  } else {
    count(from);
    coder.hex(8, fingerprint(record, from));
  }
  packEntries(coder, game, from ?? 0, record.entries.slice(from));
  return frame(coder.finish());
}

export function readPayload<T extends GameTypes>(
  games: readonly Game<T>[],
  payload: string,
  onNumber: () => void,
): GameRecord<T> | Sequel<T> {
  const coder = new RangeCoder(payload, onNumber);
  const count = (): number => coder.number(['count']);
  const pick = <Item>(items: readonly Item[], index: number): Item => {
    if (index >= items.length) throw malformed();
    return items[index]!;
  };
  const game = findGame(games, coder.text('word'));
  const post = pick(KINDS, count());
  const id = post ? count() : 0;
  if (id && !/^\d{6}$/.test(`${id}`)) throw malformed();
  if (post === 'sequel') {
    const from = count();
    return { id, from, follows: coder.hex(8), entries: packEntries(coder, game, from) };
  }
  const { options, names: labels } = newRecord(game, {
    options: readOptions(game.optionRules.declared, coder.text('options')) as never,
  });
  const readSitter = (): SeatedBot<T> | null => {
    const kind = pick(PLAYERS, coder.number(['bot']));
    return kind === 'own' ? { name: botName(coder.text('word')) } : kind;
  };
  const seats = labels.map(() => [coder.text('word'), readSitter()] as const);
  const heading = newRecord(game, { options, names: seats.map(([name]) => name), bots: seats.map(([, bot]) => bot) });
  const comments: Comment[] = [];
  for (let left = count(), after = 0; left--;) comments.push(newComment((after += count()), coder.text('word')));
  const entries = packEntries(coder, game, 0);
  if (comments.some(({ after, text }) => !text || after > entries.length)) throw malformed();
  return { ...heading, entries, comments, ...(post && { post }), ...(id && { id }) };
}
