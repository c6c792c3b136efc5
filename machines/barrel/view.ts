import { NOBODY, seatsWhere, type Barrel, type Holdings, type Position } from './position.js';
import { isToPost } from './rules/week.js';

/** Nothing is hidden, so every seat has the same view. */
export interface BarrelView {
  readonly week: number;
  /** By seat. `monkeys` are the loose ones. */
  readonly players: readonly Readonly<Holdings>[];
  /** Those that stand, by rising number. */
  readonly barrels: readonly Readonly<Barrel>[];
  /** The seat that chance has drawn to post, while it does. */
  readonly poster: number | null;
  /** The seats that have not said `done` this week, the poster included. */
  readonly toPost: readonly number[];
  /** At the desk, the seats that have not joined. */
  readonly absent: readonly number[];
}

export const view = ({ week, players, barrels, poster }: Position, over = false): BarrelView => ({
  week,
  players: players.map(({ ergs, monkeys, gunpowder }) => ({ ergs, monkeys, gunpowder })),
  barrels: barrels.map((barrel) => ({ ...barrel })),
  poster: over || poster === NOBODY ? null : poster,
  toPost: over ? [] : seatsWhere(players, isToPost),
  absent: seatsWhere(players, ({ status }) => status === 'absent'),
});
