/**
 * A barrel's life, as the states of a chart. The rules look up here what may happen to a barrel, and `barrelLife`
 * runs the same states. They are plain data, so that a board can read them without XState.
 */

export type LifeState = 'empty' | 'filling' | 'full' | 'smashed';

export type LifeEvent = 'add' | 'cull' | 'fire' | 'invade' | 'smash';

const gainOne = [
  { guard: 'fills', actions: 'gainOne', target: 'full' },
  { actions: 'gainOne', target: 'filling' },
] as const;

const loseOne = [
  { guard: 'empties', actions: 'loseOne', target: 'empty' },
  { actions: 'loseOne', target: 'filling' },
] as const;

const invade = { actions: 'loseAll', target: 'empty' } as const;
const smash = { actions: 'loseAll', target: 'smashed' } as const;

export const LIFE = {
  empty: { on: { add: gainOne, smash } },
  filling: { on: { add: gainOne, cull: loseOne, fire: loseOne, smash } },
  full: { on: { cull: loseOne, fire: loseOne, invade, smash } },
  smashed: { type: 'final' },
} as const;

interface Filled {
  readonly monkeys: number;
}

interface Sized {
  readonly capacity: number;
}

/** The state of a barrel that stands. The chart's guards ask this too, so a position need keep only the count. */
export const stateOf = ({ monkeys }: Filled, { capacity }: Sized): Exclude<LifeState, 'smashed'> =>
  monkeys === 0 ? 'empty' : monkeys < capacity ? 'filling' : 'full';

/** The chart's transitions out of a barrel's state: it has one for each thing that may happen to the barrel. */
export function waysOn(barrel: Filled, options: Sized): Partial<Record<LifeEvent, object>> {
  // A look-up by the state's name would slow the listing of moves, which asks this four times a barrel.
  const state = stateOf(barrel, options);
  return state === 'filling' ? LIFE.filling.on : state === 'empty' ? LIFE.empty.on : LIFE.full.on;
}
