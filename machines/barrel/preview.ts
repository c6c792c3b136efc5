/** What a careful player reads off a view, and what an announcement would do, by the rules' own functions. */
import type { Result } from '../core/game.js';
import type { LogEntry } from '../core/log.js';
import type { Seat } from '../core/seats.js';
import type { MoveOf } from './notation.js';
import { NOBODY, type Position } from './position.js';
import { add, cull, fire, type Rule } from './rules/announcements.js';
import { checkAnnouncement } from './rules/checks.js';
import { leaders, type Reason } from './rules/week.js';
import type { BarrelTypes, View } from './types.js';

/** The seats that have still to post, and could finish a barrel that holds this many. */
export const takers = ({ toPost, players, options }: View, holds: number): number[] =>
  toPost.filter((seat) => holds + players[seat]!.monkeys >= options.capacity);

/** Whether a week's new monkeys would finish a barrel that holds this many. */
export const isRipe = ({ options }: View, holds: number): boolean => holds + options.monkeysPerWeek >= options.capacity;

export interface Obstacles {
  readonly unarmed: boolean;
  /** Monkeys in barrels, whoever owns them. */
  readonly barrelled: number;
  /** The other players' gunpowder monkeys. */
  readonly opposed: number;
}

/** What stands between a player and a win by Flying Feces. */
export const obstacles = ({ players, barrels }: View, seat: number): Obstacles => ({
  unarmed: !players[seat]!.gunpowder,
  barrelled: barrels.reduce((sum, { monkeys }) => sum + monkeys, 0),
  opposed: players.reduce((sum, { gunpowder }, other) => sum + (other === seat ? 0 : gunpowder), 0),
});

/** A position that looks like the view. */
function likenessOf(view: View): Position {
  const { options, week, barrels, toPost, absent } = view;
  return {
    options,
    week,
    players: view.players.map((holdings, seat) => ({
      ...holdings,
      status: absent.includes(seat) ? 'absent' : toPost.includes(seat) ? 'to-post' : 'posted',
    })),
    barrels: barrels.map((barrel) => ({ ...barrel })),
    made: barrels.at(-1)?.id ?? 0,
    barrelled: obstacles(view, 0).barrelled,
    poster: view.poster ?? NOBODY,
    winner: NOBODY,
  };
}

/** The announcements that take one monkey at a time. */
export type Repeatable = MoveOf<'add' | 'cull' | 'fire'>;

/** How many times in a row a player who is posting could make this announcement. */
export function timesOver(view: View, seat: number, move: Repeatable): number {
  const position = likenessOf(view);
  const rule = { add, cull, fire }[move.type] as Rule<Repeatable['type']>;
  let times = 0;
  for (; !checkAnnouncement(position, move, seat); times++) rule(position, move, seat);
  return times;
}

/** Who the game waits for. */
export function waitedFor({ phase, toPost, poster }: View): Seat[] {
  if (phase === 'posting.free') return [...toPost];
  return phase === 'over' ? [] : [poster ?? 'chance'];
}

/** A claim leaves no trace in the view, so its winner is known only from the entry that ended the game. */
export function resultOf(view: View, last: LogEntry<BarrelTypes> | undefined): Result<Reason> | undefined {
  if (view.phase !== 'over' || !last) return undefined;
  const claim = last.effects.find((effect) => effect.type === 'claimed');
  return claim
    ? { winners: [claim.winner], reason: 'flying-feces' }
    : { winners: leaders(likenessOf(view)), reason: 'time' };
}
