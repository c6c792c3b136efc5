// Each player has a die under a cup. Both then call a number at once, and whoever calls the other's die wins.
import { defineGame, Notation, whole } from 'monkey-games/kit';

const FACES = [1, 2, 3];
const each = (type) => FACES.map((face) => ({ type, face }));

/** A rival's number shows only as 0, for "there is one". A call that is still to come is -1. */
const masked = (numbers, seat) => numbers.map((number, owner) => (owner === seat ? number : Math.min(number, 0)));

export const definition = {
  id: 'cups',
  title: 'Cups',
  notation: new Notation([
    ['roll', ['face', whole(1, 3)]],
    ['call', ['face', whole(1, 3)]],
  ]),
  start: () => ({ dice: [], calls: [-1, -1] }),
  chart: {
    initial: 'rolling',
    states: {
      rolling: {
        meta: { secret: true, chance: 'die', moves: () => each('roll') },
        on: { roll: { actions: 'roll' } },
        always: { guard: 'rolled', target: 'calling' },
      },
      calling: {
        meta: {
          secret: true,
          waitsFor: ({ calls }) => [0, 1].filter((seat) => calls[seat] < 0),
          moves: () => each('call'),
        },
        on: { call: { actions: 'call' } },
        always: { guard: 'called', target: 'over' },
      },
      over: { type: 'final' },
    },
    conditions: { rolled: ({ dice }) => dice.length === 2, called: ({ calls }) => !calls.includes(-1) },
    rules: { roll: ({ dice }, { face }) => dice.push(face), call: ({ calls }, { face }, seat) => (calls[seat] = face) },
  },
  result: ({ dice, calls }) => ({ winners: [0, 1].filter((seat) => calls[seat] === dice[1 - seat]), reason: 'call' }),
  view: ({ dice, calls }, seat, { over }) =>
    over ? { dice, calls } : { dice: masked(dice, seat), calls: masked(calls, seat) },
  guess({ dice, calls }, _, random) {
    const filled = (numbers) => numbers.map((number) => number || random.pick(FACES));
    return { dice: filled(dice), calls: filled(calls) };
  },
};

export const cups = defineGame(definition);
