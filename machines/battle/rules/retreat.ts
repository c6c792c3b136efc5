import { refuse, type Refusal } from '../../core/errors.js';
import type { Seat } from '../../core/seats.js';
import { either } from '../../lang/catalogue.js';
import { mapOf, ownOrder } from '../map.js';
import type { Move, MoveOf } from '../notation.js';
import { hexOf, nameOf, type Field, type Position } from '../position.js';
import { enemyOf, type Side } from '../squads.js';
import { groundsOf } from '../terrain.js';
import type { Notes } from './checks.js';
import { arrive, awakensOn } from './move.js';
import { REFUSALS } from '../refusals.js';

/** Where the squad on `from` may retreat from a foe: two steps away, or failing that one, whatever the ground costs. None means it is lost. */
export function refuges({ options, at }: Field, from: number, foe: number): number[] {
  const { hexes, distances } = mapOf(options);
  const away = distances[foe]!;
  const enemy = enemyOf(at[from]!.side);
  const grounds = groundsOf(options);
  const apart = away[from]!;
  const near: number[] = [];
  const far: number[] = [];
  for (const first of hexes[from]!.neighbours) {
    if (away[first] !== apart + 1 || grounds[first]!.impassable || at[first]?.side === enemy) continue;
    if (!at[first]) near.push(first);
    for (const second of hexes[first]!.neighbours) {
      if (away[second] === apart + 2 && !grounds[second]!.impassable && !at[second] && !far.includes(second))
        far.push(second);
    }
  }
  return far.length ? far : near;
}

export const retreater = ({ at, retreat }: Position): Side => at[retreat!.hex]!.side;

const openRefuges = (position: Position): number[] => refuges(position, position.retreat!.hex, position.retreat!.foe);

const retreatTo = (field: Field, hex: number): Move => ({ type: 'retreat', to: nameOf(field, hex) });

export function checkRetreat(position: Position, { to }: MoveOf<'retreat'>, seat: Seat): Refusal | undefined {
  if (seat !== retreater(position)) return refuse('not-your-turn', REFUSALS.ownerRetreats);
  const open = openRefuges(position);
  if (open.includes(hexOf(position, to))) return undefined;
  const names = open.map((hex) => nameOf(position, hex));
  return refuse('out-of-reach', REFUSALS.noRefuge({ hexes: either(names) }));
}

export const retreats = (position: Position, seat: Seat): Move[] =>
  seat === retreater(position) ? openRefuges(position).map((hex) => retreatTo(position, hex)) : [];

/** The order that the description of the `retreats` option states. */
export function automaticRetreat(position: Position): Move | undefined {
  const { options, at, retreat } = position;
  if (options.retreats !== 'automatic') return undefined;
  const { hexes, banana, distances } = mapOf(options);
  const squad = at[retreat!.hex]!;
  const faults: ((hex: number) => number | boolean)[] = [
    (hex) => hex !== banana,
    (hex) => !awakensOn(position, squad, hex),
    (hex) => hexes[hex]!.neighbours.filter((next) => at[next]?.side === enemyOf(squad.side)).length,
    (hex) => hexes[hex]!.terrain !== '^',
    (hex) => distances[banana]![hex]!,
  ];
  const [best] = openRefuges(position).sort(
    (one, other) =>
      faults.map((fault) => Number(fault(one)) - Number(fault(other))).find(Boolean) ??
      ownOrder(squad.side, one, other),
  );
  return retreatTo(position, best!);
}

export function retreat(position: Position, { to }: MoveOf<'retreat'>, _: Seat, note: Notes): void {
  arrive(position, position.retreat!.hex, hexOf(position, to), 'retreated', note);
  position.retreat = null;
}
