import type { Hand } from './notation.js';
import { nameOf, type Position, type Reserve } from './position.js';
import { columnOf } from './rules/table.js';
import type { Side, Squad } from './squads.js';

export interface SquadView extends Squad {
  readonly hex: string;
}

/** Every list but `squads` is by seat. The map's rows are in `options.map`, parted by `/`. */
export interface OwnView {
  readonly round: number;
  /** In reading order. */
  readonly squads: readonly SquadView[];
  readonly reserves: readonly Reserve[];
  /** The count on the banana, which wins at `holdTurns`. */
  readonly held: readonly number[];
  /** Turns counted on the banana in all, which decide on time. */
  readonly counted: readonly number[];
  /** Who has finished deploying. */
  readonly ready: readonly boolean[];
  /** Who has thrown, while the other has yet to. */
  readonly thrown: readonly boolean[];
  /** This seat's own throw, until both are shown. */
  readonly hand: Hand | null;
  /** Who won this round's throw, and so has phases 1 to 3. */
  readonly first: Side | null;
  /** Whose turn it is: nobody's before the throw is won, or after the end. */
  readonly turn: Side | null;
  /** The hexes of a fight whose die is due. */
  readonly fight: { readonly attacker: string; readonly defender: string; readonly column: number } | null;
  /** The hex of the squad that must retreat, and of the squad that it fought. */
  readonly retreat: { readonly hex: string; readonly foe: string } | null;
}

export function view(position: Position, seat: number | undefined, { over }: { over: boolean }): OwnView {
  const { fight, retreat, winner } = position;
  const name = (hex: number): string => nameOf(position, hex);
  return {
    round: position.round,
    squads: position.at.flatMap((squad, hex) => (squad ? { hex: name(hex), ...squad } : [])),
    reserves: position.reserves.map((reserve) => ({ ...reserve })),
    held: [...position.held],
    counted: [...position.counted],
    ready: [...position.ready],
    thrown: position.hands.map(Boolean),
    hand: position.hands[seat ?? -1] ?? null,
    first: winner,
    turn: winner === null || over ? null : position.turn,
    fight:
      fight && !fight.outcome
        ? {
            attacker: name(fight.attacker),
            defender: name(fight.defender),
            column: columnOf(position, fight.attacker, fight.defender),
          }
        : null,
    retreat: retreat && { hex: name(retreat.hex), foe: name(retreat.foe) },
  };
}
