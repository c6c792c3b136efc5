/** Each seat's chance of winning, worked out over every draw and roll. Most orders of posting lead to the same few positions. */
import type { Work } from '../../review/coach.js';
import { meanOf, sharesOf } from '../../review/odds.js';
import { NOBODY, type Position } from '../position.js';
import { isToPost } from '../rules/week.js';
import type { Line } from './plans.js';

export interface Outlook {
  /** The last week in which a post is begun. */
  readonly horizon: number;
  /** The chances in a game that outlasts it. */
  beyond(position: Position): number[];
  /** Where a seat's post may lead: it takes the best of these. */
  posts(line: Line, seat: number): Line[];
}

const WORK_BETWEEN_PAUSES = 600;
/** Chances that differ by less are the same but for rounding. */
export const TIE = 1e-9;

/** Barrels' numbers, and the loose monkeys of those who have posted, make no difference. */
function keyOf({ week, players, barrels, poster }: Position): string {
  const numbers = [week, poster];
  for (const player of players) numbers.push(player.ergs, player.gunpowder, isToPost(player) ? player.monkeys : -1);
  for (const { owner, monkeys } of barrels) numbers.push(owner, monkeys);
  return String.fromCharCode(...numbers);
}

export class Foresight {
  private readonly known = new Map<string, number[]>();
  /** In posts tried, each weighted by the players and barrels that there are to look at. */
  private work = 0;
  private paused = 0;

  constructor(private readonly outlook: Outlook) {}

  /** How many positions it has worked out. */
  get size(): number {
    return this.known.size;
  }

  /** The chances; or nothing, once all its work so far has come to more than this. */
  *within(most: number, line: Line): Work<number[] | undefined> {
    const work = this.chances(line);
    for (; this.work <= most; yield) {
      const step = work.next();
      if (step.done) return step.value;
    }
    return undefined;
  }

  *chances(line: Line): Work<number[]> {
    const { position, result } = line;
    if (result) return sharesOf(result.winners, position.players.length);
    if (position.week > this.outlook.horizon && position.poster === NOBODY) return this.outlook.beyond(position);
    const key = keyOf(position);
    const known = this.known.get(key);
    if (known) return known;
    const rows: number[][] = [];
    for (const mover of line.toAct()) {
      if (mover !== 'chance') rows.push(yield* this.bestPost(line, mover));
      else {
        for (const outcome of line.moves(mover)) {
          const next = line.clone();
          next.play(mover, outcome);
          rows.push(yield* outcome.type === 'next' ? this.bestPost(next, outcome.player) : this.chances(next));
        }
      }
    }
    const row = meanOf(rows);
    this.known.set(key, row);
    return row;
  }

  private *bestPost(line: Line, seat: number): Work<number[]> {
    const { players, barrels } = line.position;
    let best: number[] | undefined;
    for (const next of this.outlook.posts(line, seat)) {
      this.work += players.length + barrels.length;
      const row = yield* this.chances(next);
      if (!best || row[seat]! > best[seat]! + TIE) best = row;
    }
    if (this.work - this.paused > WORK_BETWEEN_PAUSES) {
      this.paused = this.work;
      yield;
    }
    return best!;
  }
}
