import type { GameTypes } from '../core/game.js';
import { writeOptions } from '../core/options-text.js';
import type { GameRecord } from '../core/record.js';
import { seatLabel } from '../core/seats.js';
import { escapeComment, escapeName } from './escape.js';
import { FORMAT, labelsOf } from './syntax.js';

/** Short enough to be quoted twice in a mail that wraps at 72 columns. */
const WIDTH = 68;

/** Adds an item to the last line if that has the same label and room for it, and else starts a line. */
function append(lines: string[], label: string, item: string, separator: string): void {
  const last = lines.at(-1);
  if (last?.startsWith(`${label}: `) && last.length + separator.length + item.length <= WIDTH) {
    lines[lines.length - 1] = last + separator + item;
  } else {
    lines.push(`${label}: ${item}`);
  }
}

export function writeText<T extends GameTypes>({
  game,
  options,
  names,
  bots,
  entries,
  comments,
  post,
  id,
}: GameRecord<T>): string {
  const lines = [`Game: ${game.id}`, `Format: ${FORMAT}`];
  const labels = labelsOf([game]);
  names.forEach((name, seat) => {
    const label = seatLabel(game, seat);
    if (name !== label) lines.push(`Name ${label}: ${escapeName(name, labels)}`);
    if (bots[seat]) lines.push(`Bot ${label}: ${bots[seat]}`);
  });
  // Some forums turn any run of dots into one ellipsis. A map or a card ignores spaces.
  for (const setting of writeOptions(game.optionRules.declared, options))
    append(lines, 'Options', setting.replace(/\.(?=\.)/g, '. '), ', ');
  if (post) lines.push(`Post: ${post}${id ? `, game ${id}` : ''}`);
  lines.push('');
  let [nextComment, written] = [0, ''];
  for (let index = 0; index <= entries.length; index++) {
    while (comments[nextComment]?.after === index)
      lines.push(`Comment: ${escapeComment(comments[nextComment++]!.text, labels)}`);
    const entry = entries[index];
    if (entry) append(lines, seatLabel(game, entry.seat), game.format(entry.move), '; ');
    // Thousands of short lines kept to the end would slow a long record down, in garbage collection.
    if (lines.length > 99) written += `${lines.splice(0, 99).join('\n')}\n`;
  }
  return `${(written + lines.join('\n')).trimEnd()}\n`;
}
