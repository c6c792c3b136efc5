/** The zookeepor's weekly report. */
import type { Seat } from '../core/seats.js';
import { Walker } from '../core/walker.js';
import { say } from '../lang/say.js';
import { books, section, wrap } from './diagram.js';
import type { Effect } from './effects.js';
import { barrel } from './game.js';
import type { Move } from './notation.js';
import type { Options } from './options.js';
import { start } from './position.js';
import { beginWeek } from './rules/week.js';
import { view, type BarrelView } from './view.js';
import { BOOKS, sentence } from './words.js';

export interface Week {
  /** As the week ended, or as it stands if it has not. */
  readonly table: BarrelView;
  readonly effects: readonly Effect[];
  readonly ended: boolean;
}

/** Replays legal moves as far as the end of one week, which they must reach the start of. */
export function weekOf(options: Options, moves: Iterable<{ seat: Seat; move: Move }>, week: number): Week {
  const effects: Effect[] = [];
  const walker = Walker.start(barrel, options);
  let table: BarrelView | undefined;
  // A game opens with its first week begun, and no move carries those effects.
  if (week === 1 && !options.setup.length) beginWeek(start(options), (effect) => effects.push(effect));
  const note = (effect: Effect): void => {
    if (walker.position.week !== week) return;
    effects.push(effect);
    if (effect.type === 'week-ended') table = view(walker.position);
  };
  for (const { seat, move } of moves) {
    if (walker.position.week > week) break;
    walker.play(seat, move, note);
  }
  return { table: table ?? view(walker.position), effects, ended: !!table || walker.over };
}

const UNREPORTED: readonly Effect['type'][] = ['week-began', 'drawn', 'posted', 'week-ended'];

/** Whether two effects are one monkey after another, added, culled or fired by one player at one target. */
function isRun(effect: Effect, next: Effect | undefined): boolean {
  const same = (field: string): boolean => Reflect.get(effect, field) === Reflect.get(next!, field);
  const oneByOne = 'holds' in effect || effect.type === 'shot';
  return oneByOne && !!next && ['type', 'seat', 'barrel', 'player', 'goods'].every(same);
}

export function transactions(effects: readonly Effect[], names: readonly string[]): string[] {
  const lines: string[] = [];
  let times = 1;
  effects.forEach((effect, index) => {
    if (isRun(effect, effects[index + 1])) return void times++;
    if (!UNREPORTED.includes(effect.type)) lines.push(say(sentence(effect, names, times)));
    times = 1;
  });
  return lines;
}

/** Plain text within 72 columns. `when` follows the week's number in the title. */
export function report({ table, effects, ended }: Week, names: readonly string[], when?: string): string {
  const title = wrap(
    (ended || when !== undefined ? BOOKS.report : BOOKS.reportSoFar)({ week: table.week }) + (when ?? ''),
  );
  return [title, ...books(table, names), section(BOOKS.transactions, transactions(effects, names))].join('\n\n');
}
