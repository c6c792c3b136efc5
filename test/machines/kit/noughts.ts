// Noughts and crosses, as a developer would write it.
import { cell, defineGame, Notation } from 'monkey-games/kit';

const SQUARES = ['a1', 'b1', 'c1', 'a2', 'b2', 'c2', 'a3', 'b3', 'c3'];
const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));

const winners = ({ grid }) => [0, 1].filter((seat) => LINES.some((line) => line.every((at) => grid[at] === seat)));

export const free = ({ grid }) =>
  SQUARES.filter((_, at) => grid[at] === null).map((square) => ({ type: 'mark', square }));

export function mark(position, { square }, seat) {
  position.grid[SQUARES.indexOf(square)] = seat;
  position.turn = 1 - seat;
}

export const marking = {
  meta: { waitsFor: ({ turn }) => [turn], moves: free },
  on: { mark: { actions: 'mark' } },
  always: { guard: 'decided', target: 'over' },
};

export const definition = {
  id: 'noughts',
  title: 'Noughts (and crosses)',
  seatLabels: ['X', 'O'],
  notation: new Notation([['mark', ['square', cell('square', 3, 3)]]]),
  start: () => ({ grid: Array(9).fill(null), turn: 0 }),
  copy: (position) => ({ ...position, grid: [...position.grid] }),
  chart: {
    initial: 'marking',
    states: { marking, over: { type: 'final' } },
    conditions: { decided: (position) => winners(position).length > 0 || !position.grid.includes(null) },
    rules: { mark },
  },
  result: (position) => ({ winners: winners(position), reason: 'line' }),
};

export const noughts = defineGame(definition);

/** The same game with some of its chart replaced. */
export const withChart = (chart, more = {}) =>
  defineGame({ ...definition, ...more, chart: { ...definition.chart, ...chart } });

export const withMarking = (state, chart, more) =>
  withChart({ states: { marking: { ...marking, ...state }, over: { type: 'final' } }, ...chart }, more);
