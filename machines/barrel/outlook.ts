/** What a careful player reads off the table. */
import type { Options } from './options.js';
import type { Table } from './view.js';

type Seen = Table & { readonly options: Options };

/** The seats that have still to post, and could finish a barrel that holds this many. */
export const takers = ({ toPost, players, options }: Seen, holds: number): number[] =>
  toPost.filter((seat) => holds + players[seat]!.monkeys >= options.capacity);

/** Whether a week's new monkeys would finish a barrel that holds this many. */
export const isRipe = ({ options }: Seen, holds: number): boolean => holds + options.monkeysPerWeek >= options.capacity;

export interface Obstacles {
  readonly unarmed: boolean;
  /** Monkeys in barrels, whoever owns them. */
  readonly barrelled: number;
  /** The other players' gunpowder monkeys. */
  readonly opposed: number;
}

/** What stands between a player and a win by Flying Feces. */
export const obstacles = ({ players, barrels }: Seen, seat: number): Obstacles => ({
  unarmed: !players[seat]!.gunpowder,
  barrelled: barrels.reduce((sum, { monkeys }) => sum + monkeys, 0),
  opposed: players.reduce((sum, { gunpowder }, other) => sum + (other === seat ? 0 : gunpowder), 0),
});
