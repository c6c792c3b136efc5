// A game of secrets. Each player rolls a die under a cup; then both call a number at once, and a rival's face wins.
import { defineGame, Notation, whole } from 'monkey-games/kit';

const each = (type) => [1, 2, 3].map((face) => ({ type, face }));
const own = (values, seat) => values.map((value, owner) => (owner === seat ? value : Math.min(value, 0)));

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
        meta: { chance: 'die', secret: true, moves: () => each('roll') },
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
  view: ({ dice, calls }, seat) => ({ dice: own(dice, seat), calls: own(calls, seat) }),
  guess({ dice, calls }, _, random) {
    const filled = (values) => values.map((value) => value || random.pick([1, 2, 3]));
    return { dice: filled(dice), calls: filled(calls) };
  },
};

export const cupsWith = (fields) => defineGame({ ...definition, ...fields });
export const cups = cupsWith({});
