import { sentences } from '../lang/catalogue.js';
import { say } from '../lang/say.js';
import { holdings } from './goods.js';
import type { BarrelView } from './view.js';
import { BOOKS } from './words.js';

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
  [heading, ...(items.length ? items : [BOOKS.none]).map((item) => wrap(`- ${item}`))].join('\n');

/** Each barrel with its owner and monkeys, and what each player holds. */
export const books = ({ barrels, players, absent }: BarrelView, names: readonly string[]): string[] => [
  section(
    BOOKS.barrels,
    barrels.map(({ id, owner, monkeys }) => BOOKS.barrel({ id, owner: names[owner]!, monkeys })),
  ),
  section(
    BOOKS.players,
    players.flatMap((player, seat) => (absent.includes(seat) ? [] : `${names[seat]}: ${say(holdings(player))}`)),
  ),
];

export function diagram(table: BarrelView, names: readonly string[]): string {
  const waiting = table.toPost.filter((seat) => seat !== table.poster).map((seat) => names[seat]!);
  const heading = say(
    sentences([
      BOOKS.week({ week: table.week }),
      table.poster !== null && BOOKS.posting({ name: names[table.poster]! }),
      waiting.length && BOOKS.waiting({ names: waiting }),
    ]),
  );
  return [wrap(heading), ...books(table, names)].join('\n\n');
}
