/** The ways of making a post that are worth telling apart. */
import type { Choice } from '../../core/bots.js';
import type { Walker } from '../../core/walker.js';
import type { Move } from '../notation.js';
import { maySmash } from '../rules/checks.js';
import { atBarrel } from '../rules/legal-moves.js';
import type { BarrelTypes } from '../types.js';
import { follow, isLate, PATIENCE, whySmash, type Policy, type Style } from './style.js';
import { invasion, victory } from './tactics.js';

export type Line = Walker<BarrelTypes>;

export interface Plan {
  /** The moves of the post, with their reasons. */
  readonly choices: Choice<Move>[];
  /** Where they lead. */
  readonly line: Line;
}

/** Makes a whole post in one style, and counts its moves. At the desk a post has no `done`, and just stops. */
export function post(line: Line, seat: number, policy: Policy, choices?: Choice<Move>[]): number {
  for (let moves = 1; ; moves++) {
    const choice = follow(line.position, seat, policy(line.position, seat));
    choices?.push(choice);
    line.play(seat, choice.move);
    if (choice.move.type === 'done' || line.over) return moves;
  }
}

export function planOf(walker: Line, seat: number, policy: Policy, before: readonly Choice<Move>[] = []): Plan {
  const plan = { choices: [...before], line: walker.clone() };
  post(plan.line, seat, policy, plan.choices);
  return plan;
}

const build = (barrels: number, keeps: number, gambles = false): Style => ({
  margin: 1,
  gambles,
  barrels,
  smashes: false,
  keeps,
});

/** Ergs are for smashing, until a barrel of one's own may count when time is up. The safest come first. */
const EARLY = [build(0, 0)];
const LATE = [build(1, 0), build(1, 1), build(1, Infinity), build(1, Infinity, true)];

/** Smashes either, both or neither of the rivals' two fullest barrels, and then builds. */
export function plansFor(walker: Line, seat: number): Plan[] {
  const { position } = walker;
  const { week, barrels } = position;
  const late = isLate(position);
  const starts: Plan[] = [{ choices: [], line: walker }];
  if ((late || week >= PATIENCE) && !invasion(position, seat) && !victory(position, seat)) {
    const targets = barrels.filter(({ owner, monkeys }) => owner !== seat && monkeys);
    for (const { id } of targets.sort((one, other) => other.monkeys - one.monkeys).slice(0, 2)) {
      const smash = { move: atBarrel(id).smash, reason: whySmash(position) };
      for (const start of starts.filter(({ line }) => !maySmash(line.position, seat))) {
        const line = start.line.clone();
        line.play(seat, smash.move);
        starts.push({ choices: [...start.choices, smash], line });
      }
    }
  }
  return starts.flatMap(({ choices, line }) =>
    (late ? LATE : EARLY).map((style) => planOf(line, seat, () => style, choices)),
  );
}
