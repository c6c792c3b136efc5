import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import type { Chart, Check, Rule, Waiting } from './chart.js';
import type { AnyMove } from './notation.js';

export interface Edge<Position, Move, Effect> {
  /** The type of move that it takes. Empty for an `always` transition. */
  readonly type: string;
  readonly refusal: Check<Position, Move> | undefined;
  /** Its check only looks the move up in its state's list. */
  readonly byList: boolean;
  readonly test: ((position: Position) => boolean) | undefined;
  /** All of its actions, in order. */
  readonly rule: Rule<Position, Move, Effect> | undefined;
  readonly target: Stop<Position, Move, Effect> | undefined;
}

/** A state with no children, holding its ancestors' transitions after its own. */
export interface Stop<Position, Move, Effect> {
  /** The state's path, as `fight.bidding`. */
  readonly phase: string;
  readonly final: boolean;
  readonly meta: Waiting<Position, Move> | undefined;
  /** Copied from `meta`, whose shape differs from state to state and so is slow to look into. */
  readonly moves: Waiting<Position, Move>['moves'] | undefined;
  readonly waitsFor: Waiting<Position, Move>['waitsFor'];
  /** So few that a search through them is quicker than a map. */
  readonly on: Edge<Position, Move, Effect>[];
  readonly always: Edge<Position, Move, Effect>[];
}

function inTurn<Position, Move, Effect>(
  rules: Rule<Position, Move, Effect>[],
): Rule<Position, Move, Effect> | undefined {
  if (rules.length < 2) return rules[0];
  return (position, move, seat, note) => {
    for (const rule of rules) rule(position, move, seat, note);
  };
}

/** Flattens a chart's machine into the table that a walker follows, with its first stop first. */
export function compileChart<Position, Move extends AnyMove, Effect>(
  machine: AnyStateMachine,
  { checks, conditions, rules }: Chart<Position, Move, Effect>,
): Stop<Position, Move, Effect>[] {
  type Own = Stop<Position, Move, Effect>;
  const stops = new Map<AnyStateNode, Own>();

  function edge({ guard, actions, target }: AnyTransitionDefinition, type = ''): Edge<Position, Move, Effect> {
    const refusal = type ? checks![guard as string] : undefined;
    return {
      type,
      refusal,
      byList: !!refusal && 'byList' in refusal,
      test: !type && guard ? conditions![guard as string] : undefined,
      rule: inTurn(actions.map((name) => rules![name as string]!)),
      target: target?.[0] && enter(target[0]),
    };
  }

  function enter(node: AnyStateNode): Own {
    if (node.type === 'compound') return enter(node.initial.target[0]!);
    const known = stops.get(node);
    if (known) return known;
    const stop: Own = {
      phase: node.path.join('.'),
      final: node.type === 'final',
      meta: node.meta,
      moves: node.meta?.moves,
      waitsFor: node.meta?.waitsFor,
      on: [],
      always: [],
    };
    stops.set(node, stop);
    for (let at: AnyStateNode | undefined = node; at && !stop.final; at = at.parent) {
      for (const [type, transitions] of at.transitions) {
        stop.on.push(...transitions.map((transition) => edge(transition, type)));
      }
      stop.always.push(...(at.always ?? []).map((transition) => edge(transition)));
    }
    return stop;
  }

  enter(machine.root);
  return [...stops.values()];
}
