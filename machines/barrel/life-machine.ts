import { assign, setup } from 'xstate';
import { resolveOptions } from '../core/resolve-options.js';
import { LIFE, stateOf, type LifeEvent } from './life.js';
import { optionRules } from './options.js';

/** One barrel, from its purchase to its smashing. Its input is `{ capacity }`, by default the game's own. */
export const barrelLife = /* @__PURE__ */ setup({
  types: {} as {
    context: { readonly monkeys: number; readonly capacity: number };
    events: { readonly type: LifeEvent };
    input: { readonly capacity?: number } | undefined;
  },
  guards: {
    fills: ({ context }) => stateOf({ monkeys: context.monkeys + 1 }, context) === 'full',
    empties: ({ context }) => stateOf({ monkeys: context.monkeys - 1 }, context) === 'empty',
  },
  actions: {
    gainOne: assign({ monkeys: ({ context }) => context.monkeys + 1 }),
    loseOne: assign({ monkeys: ({ context }) => context.monkeys - 1 }),
    loseAll: assign({ monkeys: 0 }),
  },
}).createMachine({
  id: 'barrelLife',
  context: ({ input }) => ({
    monkeys: 0,
    capacity: resolveOptions(optionRules, { capacity: input?.capacity }).capacity,
  }),
  initial: 'empty',
  states: LIFE,
});
