/** Each seat's chance: the next weeks worked out as `hard` works them out, with every seat free to choose. */
import type { Work } from '../../review/coach.js';
import { sharesOf } from '../../review/odds.js';
import { Foresight } from '../bot/foresight.js';
import { planOf, plansFor, type Line, type Plan } from '../bot/plans.js';
import { careful } from '../bot/style.js';
import { invasion } from '../bot/tactics.js';
import type { Position } from '../position.js';
import { clockRuns, isToPost, leaders } from '../rules/week.js';

/** How much a lead counts at the horizon: one in gunpowder, and one in monkeys once the clock runs. */
const LEAD = { armed: 0.8, late: 0.2 };
/** By players: the weeks that are looked at after this one. With more players, only the post at hand is. */
const WEEKS_AHEAD = [0, 0, 2, 1, 1];
const WORK = 150_000;

/** The seats still to post this week who could invade a barrel. */
export const invaders = (position: Position): number[] =>
  [...position.players.keys()].filter((seat) => isToPost(position.players[seat]!) && invasion(position, seat));

function beyond(position: Position): number[] {
  const { players } = position;
  const able = invaders(position);
  if (able.length) return sharesOf(able, players.length);
  const lead = players.some(({ gunpowder }) => gunpowder) ? LEAD.armed : clockRuns(position) ? LEAD.late : 0;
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
  const ahead = !options.desk && WEEKS_AHEAD[players.length];
  const far = ahead ? yield* lookAhead(lines, week + ahead) : undefined;
  return far ?? (yield* lookAhead(lines, 0))!;
}
