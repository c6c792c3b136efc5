import { createMachine, enqueueActions, type AnyStateMachine } from 'xstate';
import type { Chart, Check, Rule, Seated } from './chart.js';
import type { AnyMove } from './notation.js';
import { resolveOptions } from './resolve-options.js';
import type { Rulebook } from './rulebook.js';
import { isSeat } from './seats.js';

type Position = { readonly options: object };
type Step = { context: Position; event: Seated<AnyMove> };

export const mapped = <From, To>(
  table: Readonly<Record<string, From>> = {},
  change: (from: From, name: string) => To,
): Record<string, To> => Object.fromEntries(Object.entries(table).map(([name, from]) => [name, change(from, name)]));

/** Makes a chart's checks, conditions and rules into the guards and actions of an XState machine. */
export function makeMachine(
  game: Pick<Rulebook, 'id' | 'notation' | 'optionRules' | 'seats' | 'start' | 'copy'>,
  { checks, conditions, rules, ...states }: Chart<Position, AnyMove, AnyMove>,
): AnyStateMachine {
  const allow =
    (check: Check<Position, AnyMove>) =>
    ({ context, event }: Step): boolean =>
      isSeat(event.seat, game.seats(context.options)) &&
      !!game.notation.formOf(event) &&
      !check(context, event, event.seat);

  const when =
    (condition: (position: Position) => boolean) =>
    ({ context }: Step): boolean =>
      condition(context);

  /** An actor applies a rule to a copy, so that its snapshots never change. */
  const step = (rule: Rule<Position, AnyMove, AnyMove>): unknown =>
    enqueueActions(({ context, event, enqueue }) => {
      const next = game.copy(context) as Position;
      rule(next, event, (event as Step['event']).seat as number, (effect) => enqueue.emit(effect as never));
      enqueue.assign(next);
    });

  const context = ({ input }: { input: unknown }): object => game.start(resolveOptions(game.optionRules, input));
  const guards = { ...mapped(checks, allow), ...mapped(conditions, when) };
  return createMachine({ ...states, id: game.id, context } as never, { guards, actions: mapped(rules, step) } as never);
}
