import { isTrapped, prospects } from '../forecast.js';
import type { Move } from '../notation.js';
import { hexOf, nameOf, type Position } from '../position.js';
import { awakensOn } from '../rules/move.js';
import { REASONS } from '../words.js';
import { loreOf, seeksTrial } from './lore.js';

function forStep(position: Position, start: string, end: string): string {
  const lore = loreOf(position.options);
  const { toBanana, height, banana } = lore;
  const [from, to] = [hexOf(position, start), hexOf(position, end)];
  const squad = position.at[from]!;
  const byTrial = lore.byTrial[squad.side]!;
  const target = prospects(position, start, end).find(
    ({ hex, column }) => column > 1 || hexOf(position, hex) === banana,
  );
  if (to === banana) return REASONS.take;
  if (awakensOn(position, squad, to)) return REASONS.awaken;
  if (target && !position.retreat) return REASONS.engage({ hex: target.hex, column: target.column });
  if (toBanana[to] === 1) return REASONS.guard;
  if (seeksTrial(position, lore, squad, from) && byTrial[to]! < byTrial[from]!) return REASONS.trial;
  if (height[to]! > 0) return REASONS.high;
  return toBanana[to]! < toBanana[from]! ? REASONS.advance : REASONS.shelter;
}

function forAttack(position: Position, attacker: string, defender: string): string {
  const { odds, banana } = loreOf(position.options);
  const { at } = position;
  const [from, to] = [hexOf(position, attacker), hexOf(position, defender)];
  const { oust } = odds.exchange(odds.fighter(at[from]!), odds.fighter(at[to]!), from, to);
  if (to !== banana && isTrapped(position, defender, attacker)) return REASONS.trapped;
  return (to === banana ? REASONS.oust : REASONS.attack)({ percent: Math.round(100 * oust) });
}

/** The plainest thing to be said for a move. */
export function reasonFor(position: Position, move: Move): string {
  switch (move.type) {
    case 'move':
      return forStep(position, move.from, move.to);
    case 'retreat':
      return forStep(position, nameOf(position, position.retreat!.hex), move.to);
    case 'attack':
      return forAttack(position, move.from, move.to);
    case 'heal':
    case 'spawn':
      return REASONS[move.type];
    default:
      return REASONS.done;
  }
}
