import { counted, listed } from '../core/text.js';
import type { BarrelView } from './view.js';
import { holdings } from './words.js';

const COLUMNS = 72;

/** Breaks a line between words, with a hanging indent. No name is too long for a line of its own. */
export function wrap(line: string): string {
  const lines: string[] = [];
  let current = '';
  for (const word of line.split(' ')) {
    const longer = current ? `${current} ${word}` : word;
    if (longer.length > COLUMNS) lines.push(current);
    current = longer.length > COLUMNS ? `  ${word}` : longer;
  }
  return [...lines, current].join('\n');
}

/** A heading and its items, as a list that reads the same in mail and in Markdown. */
export const section = (heading: string, items: readonly string[]): string =>
  [heading, ...(items.length ? items : ['None']).map((item) => wrap(`- ${item}`))].join('\n');

/** Each barrel with its owner and monkeys, and what each player holds. */
export const books = ({ barrels, players, absent }: BarrelView, names: readonly string[]): string[] => [
  section(
    'Barrels',
    barrels.map(({ id, owner, monkeys }) => `Barrel ${id}, owned by ${names[owner]}: ${counted(monkeys, 'monkey')}`),
  ),
  section(
    'Players',
    players.flatMap((player, seat) => (absent.includes(seat) ? [] : `${names[seat]}: ${holdings(player)}`)),
  ),
];

export function diagram(table: BarrelView, names: readonly string[]): string {
  const posting = table.poster === null ? '' : ` ${names[table.poster]} is posting.`;
  const waiting = listed(table.toPost.filter((seat) => seat !== table.poster).map((seat) => names[seat]!));
  const heading = `Week ${table.week}.${posting}${waiting && ` Still to post: ${waiting}.`}`;
  return [wrap(heading), ...books(table, names)].join('\n\n');
}
