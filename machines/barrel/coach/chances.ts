/** Each seat's chance: the rest of this week and its roll, worked out as `hard` does, with every seat free to choose. */
import type { Work } from '../../review/coach.js';
import { meanOf, sharesOf } from '../../review/odds.js';
import { Foresight } from '../bot/foresight.js';
import { planOf, plansFor, type Line, type Plan } from '../bot/plans.js';
import { careful } from '../bot/style.js';
import { invasion } from '../bot/tactics.js';
import type { Position } from '../position.js';
import { bestPlan } from '../puzzle/forced-win.js';
import { isToPost, leaders } from '../rules/week.js';

/** How much of the win goes with a lead in gunpowder. A lead in monkeys does not last: it can be smashed next week. */
const ARMED = 0.8;
/** With more players, or more work, only the post at hand is worked out. */
const MOST_PLAYERS = 5;
const WORK = 100_000;

/** The seats still to post this week who could invade a barrel. */
export const invaders = (position: Position): number[] =>
  [...position.players.keys()].filter((seat) => isToPost(position.players[seat]!) && invasion(position, seat));

/** Rent arms the owner, so an invasion need not win. Whoever is drawn first wins if it can, or else all is open. */
function withRent(position: Position): number[] {
  const seats = [...position.players.keys()];
  const due = seats.filter((seat) => isToPost(position.players[seat]!));
  return meanOf(due.map((seat) => sharesOf(bestPlan(position, seat).spare > 0 ? [seat] : seats, seats.length)));
}

/** Whoever is drawn first takes a barrel that is in reach. Short of that, the chances are even. */
function beyond(position: Position): number[] {
  const { players } = position;
  const able = invaders(position);
  if (able.length && position.options.rent) return withRent(position);
  if (able.length) return sharesOf(able, players.length);
  const lead = players.some(({ gunpowder }) => gunpowder) ? ARMED : 0;
  return sharesOf(leaders(position), players.length).map((share) => lead * share + (1 - lead) / players.length);
}

export const choicesFor = (line: Line, seat: number): Plan[] => [planOf(line, seat, careful), ...plansFor(line, seat)];

const posts = (line: Line, seat: number): Line[] => choicesFor(line, seat).map((plan) => plan.line);

/** The chances after each line, or nothing if that is too much work. */
function* lookAhead(lines: readonly Line[], horizon: number): Work<number[][] | undefined> {
  const foresight = new Foresight({ horizon, beyond, posts });
  const rows: number[][] = [];
  for (const line of lines) {
    const row = yield* foresight.within(horizon ? WORK : Infinity, line);
    if (!row) return undefined;
    rows.push(row);
  }
  return rows;
}

/** The chances after each of some lines that go on from this position, all seen equally far ahead. */
export function* chancesAfter({ week, players, options }: Position, lines: readonly Line[]): Work<number[][]> {
  const far = options.desk || players.length > MOST_PLAYERS ? undefined : yield* lookAhead(lines, week);
  return far ?? (yield* lookAhead(lines, 0))!;
}
