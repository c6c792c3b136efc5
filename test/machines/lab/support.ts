// Measures for the toy game, and made-up samples whose truth is known.
import { Random, keyOf } from '../../../machines/core/random.js';
import { gapAtTop } from '../../../machines/lab/measures.js';
import { duel } from '../support/duel.js';

export const duelMeasures = {
  game: duel,
  unit: 'rounds',
  first: 'First is the first to bank.',
  leads: 'The leader has most points.',
  endings: { points: 'on points' },
  sections: (_, seats) => [
    {
      id: 'points',
      title: 'Points',
      form: 'bars',
      specs: [
        ...seats.map((row, seat) => ({ id: `points.${seat}`, label: `Points for ${row}`, unit: 'number', row })),
        { id: 'die', label: 'Mean die', unit: 'number', ratio: true },
        { id: 'sixes', label: 'Sixes', unit: 'share', ratio: true },
      ],
    },
  ],
  watch(_, sheet) {
    let first;
    return {
      see(_seat, _move, effects, position) {
        for (const { seat, points } of effects.filter(({ type }) => type === 'banked')) {
          first ??= seat;
          sheet.add(`points.${seat}`, points);
          sheet.add('die', points, 1);
          sheet.add('sixes', Number(points === 6), 1);
          sheet.standing(position.points);
        }
      },
      end: (position) => ({ first, length: position.round, margin: gapAtTop(position.points) }),
    };
  },
};

export const dice = (seed) => new Random(keyOf(seed));

export const figure = ({ estimates }, id) => estimates.find((own) => own.id === id);
