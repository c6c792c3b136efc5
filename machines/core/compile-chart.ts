import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import type { Check, Rule, Waiting } from './chart.js';

export interface Edge<Position, Move, Effect> {
  /** The type of move that it takes. Empty for an `always` transition. */
  readonly type: string;
  readonly refusal: Check<Position, Move> | undefined;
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

const KNOWN_KEYS = new Set('id type initial states on always meta description context types schemas'.split(' '));

function unsupported(node: AnyStateNode, what: string): never {
  throw new Error(`The walker cannot follow ${what}, in state ${node.id}.`);
}

function checkNode(node: AnyStateNode): void {
  const stranger = Object.keys(node.config).find((key) => !KNOWN_KEYS.has(key));
  if (stranger) unsupported(node, `"${stranger}"`);
  if (node.type === 'parallel' || node.type === 'history') unsupported(node, `a ${node.type} state`);
  if (node.type === 'final' && node.parent?.parent) unsupported(node, 'a nested final state');
  if (typeof node.config.initial === 'object') unsupported(node, 'an initial transition');
}

function inTurn<Position, Move, Effect>(
  rules: Rule<Position, Move, Effect>[],
): Rule<Position, Move, Effect> | undefined {
  if (rules.length < 2) return rules[0];
  return (position, move, seat, note) => {
    for (const rule of rules) rule(position, move, seat, note);
  };
}

/** Flattens a machine into the table that a walker follows, and gives its first stop. */
export function compileChart<Position, Move, Effect>(machine: AnyStateMachine): Stop<Position, Move, Effect> {
  type Own = Stop<Position, Move, Effect>;
  const stops = new Map<AnyStateNode, Own>();
  const { guards, actions } = machine.implementations;

  function part<Plain>(node: AnyStateNode, table: object, name: unknown, key: 'refusal' | 'test' | 'rule'): Plain {
    const named =
      typeof name === 'string' ? (table as Record<string, Record<string, Plain> | undefined>)[name] : undefined;
    return named?.[key] ?? unsupported(node, `a guard or action that is not a named ${key}`);
  }

  function edge(
    { source, guard, actions: steps, target }: AnyTransitionDefinition,
    type = '',
  ): Edge<Position, Move, Effect> {
    const onMove = !!type;
    if (!onMove && !target) unsupported(source, 'an "always" without a target');
    return {
      type,
      refusal: onMove ? part(source, guards, guard, 'refusal') : undefined,
      test: !onMove && guard ? part(source, guards, guard, 'test') : undefined,
      rule: inTurn(steps.map((name) => part(source, actions, name, 'rule'))),
      target: target?.[0] && enter(target[0]),
    };
  }

  function enter(node: AnyStateNode): Own {
    checkNode(node);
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
      checkNode(at);
      for (const [type, transitions] of at.transitions) {
        if (type.includes('*')) unsupported(at, 'a wildcard');
        stop.on.push(...transitions.map((transition) => edge(transition, type)));
      }
      stop.always.push(...(at.always ?? []).map((transition) => edge(transition)));
    }
    return stop;
  }

  return enter(machine.root);
}
