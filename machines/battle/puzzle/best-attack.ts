/** The attack, after any moves, that is likeliest to destroy its target. The odds are exact, counter-offensives included. */
import type { Walker } from '../../core/walker.js';
import { Odds } from '../bot/odds.js';
import { mapOf } from '../map.js';
import { DONE, type Move } from '../notation.js';
import { hexesOf, nameOf, type Field } from '../position.js';
import { awakened, awakensOn } from '../rules/move.js';
import { refuges } from '../rules/retreat.js';
import { enemyOf, type Squad } from '../squads.js';
import { groundsOf } from '../terrain.js';
import type { Battle } from '../types.js';
import { Manoeuvres } from './manoeuvre.js';

export interface Assault {
  readonly chance: number;
  readonly target: string;
  /** The target is left with nowhere to retreat. */
  readonly cornered: boolean;
  /** Up to the attack. */
  readonly moves: readonly Move[];
}

/** Two chances that differ by less are one fraction, rounded two ways. */
export const HAIR = 1e-9;

/** The chances that a squad on `post` destroys the target: if that can retreat, and if it cannot. */
function chances(
  field: Field,
  odds: Odds,
  attacker: Squad,
  post: number,
  target: number,
): [free: number, cornered: number] {
  const { kill, oust } = odds.exchange(odds.fighter(attacker), odds.fighter(field.at[target]!), post, target);
  return [kill, oust];
}

export function chanceOf(field: Field, attacker: number, target: number): number {
  const [free, cornered] = chances(field, new Odds(field.options), field.at[attacker]!, attacker, target);
  return refuges(field, target, attacker).length ? free : cornered;
}

/** The hexes that the attacker's side must stand on to leave the target no retreat from `post`. */
function exits({ options, at }: Field, target: number, post: number): number[] {
  const { hexes, distances } = mapOf(options);
  const away = distances[post]!;
  const beyond = (hex: number): number[] =>
    hexes[hex]!.neighbours.filter((next) => away[next] === away[hex]! + 1 && !groundsOf(options)[next]!.impassable);
  const isFriend = (hex: number): boolean => at[hex]?.side === at[target]!.side;
  const open = beyond(target).flatMap((hex) => (isFriend(hex) ? beyond(hex) : hex));
  return [...new Set(open)].filter((hex) => !isFriend(hex));
}

/** For the side whose move or attack phase it is. Of equal attacks, the one with the fewest moves. */
export function bestAttack(
  { position, phase }: Walker<Battle>,
  mayMove = phase.endsWith('Moves'),
): Assault | undefined {
  const { options, at, turn } = position;
  const odds = new Odds(options);
  const manoeuvres = new Manoeuvres(position, turn, mayMove);
  const plans = hexesOf(position, enemyOf(turn)).flatMap((target) =>
    [...manoeuvres.ends].flatMap(([squad, ends]) => {
      const own = at[squad]!;
      return ends.flatMap((post) => {
        const wakes = post !== squad && awakensOn(position, own, post);
        const attacker = wakes ? awakened(options, own) : own;
        if (own.attacked || mapOf(options).distances[post]![target]! > options.squads[attacker.type]!.range) return [];
        return chances(position, odds, attacker, post, target).map((chance, cornered) => ({
          ...{ chance, squad, post, target },
          cornered: !!cornered,
        }));
      });
    }),
  );

  let best: Assault | undefined;
  for (const { chance, squad, post, target, cornered } of plans.sort((one, other) => other.chance - one.chance)) {
    if (best && chance < best.chance - HAIR) break;
    const marches = manoeuvres.find(squad, post, cornered ? exits(position, target, post) : []);
    if (!marches) continue;
    const [from, to] = [nameOf(position, post), nameOf(position, target)];
    const moves: Move[] = [...marches, ...(phase.endsWith('Moves') ? [DONE] : []), { type: 'attack', from, to }];
    if (!best || moves.length < best.moves.length) best = { chance, target: to, cornered, moves };
  }
  return best;
}
