import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createActor } from 'xstate';
import { barrel, barrelLife, createMatch } from '../../../machines/barrel/index.js';
import { LIFE } from '../../../machines/barrel/life.js';

const MOVES = { add: 'add 1', cull: 'cull 1', fire: 'fire barrel 1', invade: 'invade 1', smash: 'smash 1' };

/** P1 owns an empty barrel, and lacks nothing that any announcement takes. */
function withBarrel(capacity) {
  const match = createMatch(barrel, { options: { players: 2, desk: true, capacity }, dice: 'manual' });
  assert.ok(match.play('chance', 'join P1; adjust P1 99 ergs; adjust P1 99 monkey; adjust P1 99 gunpowder').ok);
  assert.ok(match.play(0, 'buy').ok);
  return match;
}

describe("a barrel's life", () => {
  it('goes from empty through filling to full, back to empty at an invasion, and ends when it is smashed', () => {
    const actor = createActor(barrelLife, { input: { capacity: 2 } }).start();
    const states = ['add', 'add', 'add', 'invade', 'smash', 'add'].map((type) => {
      if (actor.getSnapshot().status === 'active') actor.send({ type });
      return actor.getSnapshot().value;
    });
    assert.deepEqual(states, ['filling', 'full', 'full', 'empty', 'smashed', 'smashed']);
    assert.deepEqual(createActor(barrelLife).getSnapshot().context, { monkeys: 0, capacity: 10 });
  });

  it('allows what the rules allow, and counts as they count', () => {
    const events = fc.array(fc.constantFrom('add', 'add', 'add', ...Object.keys(MOVES)), { maxLength: 30 });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 4 }), events, (capacity, types) => {
        const match = withBarrel(capacity);
        const actor = createActor(barrelLife, { input: { capacity } }).start();
        for (const type of types) {
          const alive = actor.getSnapshot().status === 'active';
          assert.equal(match.play(0, MOVES[type]).ok, alive && actor.getSnapshot().can({ type }), type);
          if (alive) actor.send({ type });
          const { value, context } = actor.getSnapshot();
          assert.equal(match.view().barrels[0]?.monkeys, value === 'smashed' ? undefined : context.monkeys);
        }
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('is the very chart that the rules ask', (t) => {
    const { on } = barrelLife.config.states.empty;
    const { add } = on;
    t.after(() => (on.add = add));
    on.add = undefined;
    assert.equal(barrelLife.config.states, LIFE);
    assert.equal(withBarrel(3).play(0, 'add 1').ok, false);
  });
});
