import type { Move } from '../notation.js';
import { copy, hexOf, type Position } from '../position.js';
import { arrive, awakensOn } from '../rules/move.js';
import { refuges } from '../rules/retreat.js';
import { columnOf } from '../rules/table.js';
import { enemyOf } from '../squads.js';
import { REASONS } from '../words.js';
import { loreOf, seeksTrial } from './lore.js';

function forStep(position: Position, from: number, to: number): string {
  const lore = loreOf(position.options);
  const { hexes, toBanana, height } = lore;
  const squad = position.at[from]!;
  if (!toBanana[to]) return REASONS.take;
  if (awakensOn(position, squad, to)) return REASONS.awaken;
  const after = copy(position);
  arrive(after, from, to, 'moved');
  const [target] = hexes[to]!.neighbours.filter(
    (hex) => !position.retreat && after.at[hex]?.side === enemyOf(squad.side),
  ).sort((one, other) => columnOf(after, to, other) - columnOf(after, to, one));
  if (target !== undefined && (!toBanana[target] || columnOf(after, to, target) > 1))
    return REASONS.engage(hexes[target]!.name, columnOf(after, to, target));
  if (toBanana[to] === 1) return REASONS.guard;
  const byTrial = lore.byTrial[squad.side]!;
  if (seeksTrial(position.options, lore, squad, from) && byTrial[to]! < byTrial[from]!) return REASONS.trial;
  if (height[to]) return REASONS.high;
  return toBanana[to]! < toBanana[from]! ? REASONS.advance : REASONS.shelter;
}

function forAttack(position: Position, from: number, to: number): string {
  const { odds, height, banana } = loreOf(position.options);
  const { at } = position;
  const { oust } = odds.exchange(odds.fighter(at[from]!), odds.fighter(at[to]!), height[from]! - height[to]!);
  if (to !== banana && !refuges(position, to, from).length) return REASONS.trapped;
  return (to === banana ? REASONS.oust : REASONS.attack)(Math.round(100 * oust));
}

/** The plainest thing to be said for a move. */
export function reasonFor(position: Position, move: Move): string {
  switch (move.type) {
    case 'move':
      return forStep(position, hexOf(position, move.from), hexOf(position, move.to));
    case 'retreat':
      return forStep(position, position.retreat!.hex, hexOf(position, move.to));
    case 'attack':
      return forAttack(position, hexOf(position, move.from), hexOf(position, move.to));
    case 'heal':
    case 'spawn':
      return REASONS[move.type];
    default:
      return REASONS.done;
  }
}
