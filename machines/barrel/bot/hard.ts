/**
 * Among three, a gamble wins one game in three, and the little that can be gained on that is lost in the noise of
 * sampled futures. So there `hard` works the game out exactly, against careful rivals.
 */
import type { Thinking } from '../../core/bots.js';
import { Walker } from '../../core/walker.js';
import type { Work } from '../../review/coach.js';
import { sharesOf } from '../../review/odds.js';
import type { Move } from '../notation.js';
import { NOBODY, type Position } from '../position.js';
import { leaders } from '../rules/week.js';
import { Foresight, TIE } from './foresight.js';
import { planOf, plansFor, type Line } from './plans.js';
import { search } from './search.js';
import { careful } from './style.js';

const SEATS = 3;
/** Weeks that are followed past the first roll of the clock, and the least that are ever looked ahead. */
const OVERTIME = 3;
const AHEAD = 2;
/** A game that is longer, has more barrels or takes more work than this is sampled instead. */
const LONGEST = 30;
const MOST_BARRELS = 4;
const WORK = 1_500_000;
const MOST_TABLES = 3;
const MOST_POSITIONS = 200_000;

/** By options; `null` where they are too much work. What a table holds depends on its key alone, so keeping it changes no choice. */
const tables = new Map<string, Foresight | null>();

/** The bot sits in seat 0. */
const againstCareful = (horizon: number): Foresight =>
  new Foresight({
    horizon,
    beyond: (position) => sharesOf(leaders(position), SEATS),
    posts: (line, seat) => (seat ? [planOf(line, seat, careful)] : plansFor(line, seat)).map((plan) => plan.line),
  });

function* tableFor({ game, position: { options } }: Line): Work<Foresight | null> {
  const key = JSON.stringify(options);
  const kept = tables.get(key);
  if (kept === null || (kept && kept.size < MOST_POSITIONS)) return kept;
  const table = againstCareful(options.lastWeek + OVERTIME);
  const fitted = (yield* table.within(WORK, Walker.start(game, options))) ? table : null;
  if (tables.size >= MOST_TABLES) tables.clear();
  tables.set(key, fitted);
  return fitted;
}

/** Renumbers the seats from this one, so that one table serves all three. */
function turnTo(position: Position, seat: number): void {
  position.players.push(...position.players.splice(0, seat));
  for (const barrel of position.barrels) barrel.owner = (barrel.owner + SEATS - seat) % SEATS;
  if (position.poster !== NOBODY) position.poster = 0;
}

export function* hard(walker: Line, seat: number): Thinking<Move> {
  const { week, players, barrels, options } = walker.position;
  const fits = players.length === SEATS && options.lastWeek > 0 && options.lastWeek <= LONGEST;
  const plain = !options.rent && barrels.length <= MOST_BARRELS && !players.some(({ gunpowder }) => gunpowder);
  const table = fits && plain && (yield* tableFor(walker));
  if (!table) return yield* search(walker, seat);
  turnTo(walker.position, seat);
  const foresight = week + AHEAD > options.lastWeek + OVERTIME ? againstCareful(week + AHEAD) : table;
  const plans = plansFor(walker, 0);
  let best = { plan: plans[0]!, chance: -1 };
  for (const plan of plans.length > 1 ? plans : []) {
    const chance = (yield* foresight.chances(plan.line))[0]!;
    if (chance > best.chance + TIE) best = { plan, chance };
  }
  return best.plan.choices[0];
}
