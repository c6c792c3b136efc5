/** Refuses a chart that needs more than the walker can follow, by the name of what it needs. */
import type { Chart, State, Transition } from '../core/chart.js';
import { GameError } from '../core/errors.js';
import type { AnyMove } from '../core/notation.js';
import { isFields } from '../core/resolve-options.js';
import { nearest, shown } from '../core/text.js';

export type AnyChart = Chart<object, AnyMove, AnyMove>;
export type AnyState = State<object, AnyMove>;

const STATE_KEYS = ['id', 'type', 'initial', 'states', 'on', 'always', 'meta', 'description'];
const META_KEYS = ['moves', 'waitsFor', 'chance', 'secret', 'outOfTurn', 'expects', 'automatic'];
const TRANSITION_KEYS = ['guard', 'actions', 'target', 'description'];

export const transitionsOf = (given: AnyState['always']): Transition[] =>
  [given ?? []].flat().map((one) => (typeof one === 'string' ? { target: one } : one));

/** Throws a `GameError` that names the state and the feature. `moves` are the types that the notation has. */
export function vetChart(
  { checks = {}, conditions = {}, rules = {}, ...root }: AnyChart,
  moves: readonly string[],
): void {
  const tables = { checks, conditions, rules };
  const twice = Object.keys(checks).find((name) => name in conditions);
  if (twice) throw new GameError(`The chart has both a check and a condition called "${twice}".`);

  function vet(state: AnyState, path: readonly string[], inherited: boolean): void {
    const place = path.length ? `The state ${path.join('.')}` : 'The chart';
    function fail(what: string): never {
      throw new GameError(`${place} ${what}.`);
    }
    const refuse = (feature: string): never => fail(`uses ${feature}, which a game's chart cannot`);

    function vetKeys(fields: object, known: readonly string[]): void {
      if (!isFields(fields)) fail(`has ${shown(fields)} where an object belongs`);
      const stranger = Object.keys(fields).find((key) => !known.includes(key));
      if (stranger) refuse(`"${stranger}"`);
    }

    function vetName(name: unknown, table: keyof typeof tables): void {
      if (typeof name !== 'string') refuse(`an inline ${table === 'rules' ? 'action' : 'guard'}`);
      if (typeof tables[table][name as string] === 'function') return;
      const like = nearest(name as string, Object.keys(tables[table]));
      fail(`names "${name}", which is not among the chart's ${table}${like ? `, as "${like}" is` : ''}`);
    }

    function vetTransition(transition: Transition, guards: 'checks' | 'conditions'): void {
      vetKeys(transition, TRANSITION_KEYS);
      const { guard, actions = [], target } = transition;
      if (guard !== undefined) vetName(guard, guards);
      for (const name of [actions].flat()) vetName(name, 'rules');
      if (target !== undefined && typeof target !== 'string') refuse('several targets');
      if (guards === 'conditions' && !target) refuse('an "always" without a target');
      if (guards === 'checks' && !guard && !state.meta)
        fail('has a move with no guard, and no "meta.moves" to look it up in');
    }

    vetKeys(state, STATE_KEYS);
    const { type, initial, states, meta, on = {}, always } = state;
    if (['parallel', 'history'].includes(type!)) refuse(`a ${type} state`);
    if (type === 'final' && path.length > 1) refuse('a nested final state');
    if (typeof initial === 'object') refuse('an initial transition');
    if (meta) vetKeys(meta, META_KEYS);
    for (const [move, transitions] of Object.entries(on)) {
      if (move.includes('*')) refuse('a wildcard');
      if (!moves.includes(move)) fail(`takes a move "${move}", which the notation lacks`);
      for (const transition of transitionsOf(transitions)) vetTransition(transition, 'checks');
    }
    for (const transition of transitionsOf(always)) vetTransition(transition, 'conditions');
    if (states) {
      if (meta) fail('has children, so its "meta" belongs on each of them');
      for (const [name, child] of Object.entries(states)) vet(child, [...path, name], inherited || !!always);
      if (!Object.hasOwn(states, initial!)) fail('needs "initial": the name of one of its states');
    } else if (meta ? typeof meta.moves !== 'function' : type !== 'final' && !always && !inherited) {
      fail('needs "meta.moves" to wait in, "always" to pass on by, or the type "final"');
    }
  }

  vet(root, [], false);
}
