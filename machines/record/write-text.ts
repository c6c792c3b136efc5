import { isOwn } from '../core/bots.js';
import type { GameTypes } from '../core/game.js';
import { writeOptions } from '../core/options-text.js';
import type { Comment, GameRecord } from '../core/record.js';
import { seatLabel } from '../core/seats.js';
import { escapeComment, escapeName } from './escape.js';
import { FORMAT, labelsOf } from './syntax.js';

/** Short enough to be quoted twice in a mail that wraps at 72 columns. */
const WIDTH = 68;

/** Adds an item to the last line if that has the same label and room for it, and else starts a line. */
function append(lines: string[], label: string, item: string, separator: string): void {
  const last = lines.at(-1);
  if (last?.[label.length] === ':' && last.startsWith(label) && last.length + separator.length + item.length <= WIDTH) {
    lines[lines.length - 1] = last + separator + item;
  } else {
    lines.push(`${label}: ${item}`);
  }
}

function headerOf<T extends GameTypes>({ game, options, names, bots, post, id }: GameRecord<T>): string {
  const lines = [`Game: ${game.id}`, `Format: ${FORMAT}`];
  names.forEach((name, seat) => {
    const label = seatLabel(game, seat);
    if (name !== label) lines.push(`Name ${label}: ${escapeName(name, labelsOf([game]))}`);
    const bot = bots[seat];
    if (bot) lines.push(`Bot ${label}: ${isOwn(bot) ? `${bot.name} (own)` : bot}`);
  });
  // Some forums turn any run of dots into one ellipsis. A map or a card ignores spaces.
  for (const setting of writeOptions(game.optionRules.declared, options))
    append(lines, 'Options', setting.replace(/\.(?=\.)/g, '. '), ', ');
  if (post) lines.push(`Post: ${post}${id ? `, game ${id}` : ''}`);
  return lines.join('\n');
}

/** The text of a record's first entries, and of the comments among them. */
interface Draft {
  readonly comments: readonly Comment[];
  entries: number;
  lastEntry?: object;
  nextComment: number;
  written: string;
  /** What follows `written`. The last may still grow. */
  readonly lines: string[];
}

/** A page saves after every move, and a match hands over the same list each time, so only its new entries are spelled. */
const drafts = new WeakMap<object, Draft>();

function draftOf<T extends GameTypes>({ entries, comments }: GameRecord<T>): Draft {
  const kept = drafts.get(entries);
  // After an undo the list is the same, but its end is not.
  if (kept?.comments === comments && kept.lastEntry === entries[kept.entries - 1]) return kept;
  const draft = { comments, entries: 0, lastEntry: undefined, nextComment: 0, written: '', lines: [] };
  drafts.set(entries, draft);
  return draft;
}

function bodyOf<T extends GameTypes>(record: GameRecord<T>): string {
  const { game, entries, comments } = record;
  const draft = draftOf(record);
  const { lines } = draft;
  const labels = labelsOf([game]);
  for (; ; draft.entries++) {
    while (comments[draft.nextComment]?.after === draft.entries)
      lines.push(`Comment: ${escapeComment(comments[draft.nextComment++]!.text, labels)}`);
    const entry = entries[draft.entries];
    if (!entry) return draft.written + lines.join('\n');
    append(lines, seatLabel(game, entry.seat), game.format(entry.move), '; ');
    draft.lastEntry = entry;
    // Thousands of short lines kept to the end would slow a long record down, in garbage collection.
    if (lines.length > 99) draft.written += `${lines.splice(0, 99).join('\n')}\n`;
  }
}

export function writeText<T extends GameTypes>(record: GameRecord<T>): string {
  const body = bodyOf(record);
  return `${headerOf(record)}\n${body && `\n${body}\n`}`;
}
