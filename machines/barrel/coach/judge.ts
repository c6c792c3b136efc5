/** Judges a post as a whole, since the order of its announcements seldom matters, and then finds where it went astray. */
import type { Verdict, Work } from '../../review/coach.js';
import { after, percent } from '../../review/odds.js';
import { TIE } from '../bot/foresight.js';
import type { Line, Plan } from '../bot/plans.js';
import { fullest } from '../bot/tactics.js';
import type { Move } from '../notation.js';
import { DONE } from '../rules/legal-moves.js';
import { REASONS } from '../words.js';
import { chancesAfter, choicesFor, invaders } from './chances.js';
import { WORDS } from './words.js';

/** The blame goes to the last move at which this much of the loss could still have been saved. */
const SAVED = 0.75;

/** What is worth trying in place of a move. Taking out a monkey that was only just put in is no advice. */
function alternatives(walker: Line, seat: number, earlier: readonly Move[], played: Move): Plan[] {
  const { game, position } = walker;
  const filled = earlier.flatMap((move) => (move.type === 'add' ? move.barrel : []));
  const undoes = (move: Move): boolean =>
    move.type !== 'add' && move.type !== 'invade' && 'barrel' in move && filled.includes(move.barrel);
  const stop = { choices: [{ move: DONE }], line: after(walker, seat, DONE) };
  return [stop, ...choicesFor(walker, seat)].filter(({ choices, line }) => {
    const { move } = choices[0]!;
    if (game.format(move) === game.format(played) || (position.options.desk && move === DONE)) return false;
    return line.over || !choices.some((choice) => undoes(choice.move));
  });
}

function fault(end: Line, seat: number, { choices, line }: Plan): string {
  const { position, result } = end;
  const { capacity, monkeysPerWeek } = position.options;
  const [{ move, reason = WORDS.stop }] = choices as [Plan['choices'][0]];
  const invaded = choices.map((choice) => choice.move).find((own) => own.type === 'invade');
  const ripe = fullest(position.barrels, ({ monkeys }) => monkeys + monkeysPerWeek >= capacity);
  if (line.result?.winners[0] === seat) return invaded ? WORDS.invadeAndWin({ barrel: invaded.barrel }) : WORDS.win;
  if (result) return WORDS.claimed;
  if (invaded) return WORDS.invade({ barrel: invaded.barrel });
  if (ripe && invaders(position).some((other) => other !== seat))
    return WORDS.inReach({ barrel: ripe.id, monkeys: ripe.monkeys, capacity });
  return move.type === 'smash' ? WORDS.smash({ barrel: move.barrel }) : reason === REASONS.wait ? WORDS.stop : reason;
}

export function* judge(start: Line, seat: number, moves: readonly Move[]): Work<Verdict<Move> | undefined> {
  const options: { at: number; plan: Plan }[] = [];
  let end = start;
  for (const [at, played] of moves.entries()) {
    for (const plan of alternatives(end, seat, moves.slice(0, at), played)) options.push({ at, plan });
    end = after(end, seat, played);
    yield;
  }
  // A post that was cut short is taken to end as well as it could.
  const ends =
    end.moves(seat).length && moves.at(-1)!.type !== 'done' ? choicesFor(end, seat).map(({ line }) => line) : [end];
  const rows = yield* chancesAfter(start.position, [...ends, ...options.map(({ plan }) => plan.line)]);
  const chances = rows.map((row) => row[seat]!);
  const got = Math.max(...chances.splice(0, ends.length));
  const enough = got + SAVED * (Math.max(...chances) - got);
  let blamed: { at: number; plan: Plan; chance: number } | undefined;
  for (const [index, { at, plan }] of options.entries()) {
    const chance = chances[index]!;
    if (chance >= enough && (!blamed || at > blamed.at || chance > blamed.chance + TIE)) blamed = { at, plan, chance };
  }
  if (!blamed) return undefined;
  const { at, plan, chance } = blamed;
  const reason = `${fault(end, seat, plan)} ${WORDS.odds({ good: percent(chance), got: percent(got) })}`;
  return { at, better: plan.choices[0]!.move, loss: chance - got, reason };
}
