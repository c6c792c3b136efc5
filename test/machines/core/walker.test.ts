import assert from 'node:assert/strict';
import { it } from 'node:test';
import { createMachine } from 'xstate';
import { compileChart } from '../../../machines/core/compile-chart.js';

const only = (state) => ({ initial: 'a', states: { a: state, b: {} } });

for (const [feature, config] of Object.entries({
  '"entry"': only({ entry: 'x' }),
  '"after"': only({ after: { 5: 'b' } }),
  '"invoke"': only({ invoke: { src: 'x' } }),
  'a parallel state': { type: 'parallel', states: { a: {}, b: {} } },
  'a history state': only({ type: 'history' }),
  'a nested final state': only({ initial: 'c', states: { c: { type: 'final' } } }),
  'a wildcard': only({ on: { '*': 'b' } }),
  'not a named refusal': only({ on: { go: 'b' } }),
  'not a named test': only({ always: { guard: () => true, target: 'b' } }),
  'not a named rule': only({ always: { actions: () => {}, target: 'b' } }),
  'without a target': only({ always: { actions: 'x' } }),
})) {
  it(`refuses a chart that it cannot follow: ${feature}`, () => {
    assert.throws(() => compileChart(createMachine(config)), new RegExp(`cannot follow .*${feature}`));
  });
}
