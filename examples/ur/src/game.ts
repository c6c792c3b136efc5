/** The Royal Game of Ur, by Irving Finkel's rules. */
import { cell, defineGame, integer, Notation, whole } from 'monkey-games/kit';
import type { GameTypes, Values } from 'monkey-games/kit';
import { WORDS } from './words.js';

/** Each seat's way, by steps: from waiting at 0, over fourteen squares, to home at 15. */
export const PATHS = [3, 1].map((row) =>
  `start d${row} c${row} b${row} a${row} a2 b2 c2 d2 e2 f2 g2 h2 h${row} g${row} home`.split(' '),
);
export const HOME = 15;
export const ROSETTES = [4, 8, 14];

const options = { pieces: integer(7, 1, 7, 'Pieces for each player.') };

type Move = { type: 'roll'; pips: number } | { type: 'enter' } | { type: 'move'; from: string };

interface Position {
  /** By seat, the step that each piece has reached. */
  pieces: number[][];
  turn: number;
  pips: number;
}

export interface Ur extends GameTypes {
  options: Values<typeof options>;
  position: Position;
  view: Position;
  move: Move;
  effect:
    | { type: 'rolled' | 'stuck'; seat: number; pips: number }
    | { type: 'moved' | 'rosette' | 'captured' | 'home'; seat: number; square: string };
}

/** The sixteen ways in which four two-sided dice can fall. */
const ROLLS = [0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4].map((pips): Move => ({ type: 'roll', pips }));

export const stepOf = (move: Move, seat: number): number => (move.type === 'move' ? PATHS[seat].indexOf(move.from) : 0);

const isShared = (step: number): boolean => step >= 5 && step <= 12;

function mayLand({ pieces, turn }: Position, step: number): boolean {
  if (step >= HOME) return step === HOME;
  const guarded = isShared(step) && ROSETTES.includes(step) && pieces[1 - turn].includes(step);
  return !guarded && !pieces[turn].includes(step);
}

function moves(position: Position): Move[] {
  const { pieces, turn, pips } = position;
  return pieces[turn]
    .filter((step, piece, all) => pips && all.indexOf(step) === piece && mayLand(position, step + pips))
    .map((step) => (step ? { type: 'move', from: PATHS[turn][step] } : { type: 'enter' }));
}

const winners = ({ pieces }: Position): number[] => [0, 1].filter((seat) => pieces[seat].every((at) => at === HOME));

export const ur = defineGame<Ur>({
  id: 'ur',
  title: 'The Royal Game of Ur',
  options,
  presets: { quick: { pieces: 3 } },
  notation: new Notation<Move>([['roll', ['pips', whole(0, 4)]], ['enter'], ['move', ['from', cell('square', 8, 3)]]]),
  start: ({ pieces }) => ({ pieces: [0, 1].map(() => Array(pieces).fill(0)), turn: 0, pips: 0 }),

  chart: {
    initial: 'rolling',
    states: {
      rolling: {
        meta: { chance: 'dice', moves: () => ROLLS },
        on: { roll: { actions: 'roll', target: 'moving' } },
      },
      moving: {
        always: { guard: 'stuck', actions: 'pass', target: 'rolling' },
        meta: { waitsFor: ({ turn }) => [turn], moves },
        on: { enter: { actions: 'advance', target: 'moved' }, move: { actions: 'advance', target: 'moved' } },
      },
      moved: { always: [{ guard: 'won', target: 'over' }, { target: 'rolling' }] },
      over: { type: 'final' },
    },
    conditions: {
      stuck: (position) => !moves(position).length,
      won: (position) => winners(position).length > 0,
    },
    rules: {
      roll(position, { pips }, _, note) {
        position.pips = pips;
        note?.({ type: 'rolled', seat: position.turn, pips });
      },
      pass(position, _, __, note) {
        note?.({ type: 'stuck', seat: position.turn, pips: position.pips });
        position.turn = 1 - position.turn;
      },
      advance(position, move, seat, note) {
        const [own, rival] = [position.pieces[seat], position.pieces[1 - seat]];
        const from = stepOf(move, seat);
        const to = from + position.pips;
        const victim = isShared(to) ? rival.indexOf(to) : -1;
        own[own.indexOf(from)] = to;
        if (victim >= 0) rival[victim] = 0;
        if (!ROSETTES.includes(to)) position.turn = 1 - seat;
        const type = victim >= 0 ? 'captured' : to === HOME ? 'home' : ROSETTES.includes(to) ? 'rosette' : 'moved';
        note?.({ type, seat, square: PATHS[seat][to] });
      },
    },
  },

  result: (position) => ({ winners: winners(position), reason: 'race' }),

  describe({ effects }, names) {
    const { type, seat, ...values } = effects.at(-1)!;
    return WORDS[type]({ name: names[seat], ...values });
  },

  diagram({ pieces }, names) {
    function sign(square: string): string {
      const steps = PATHS.map((path) => path.indexOf(square));
      const owner = steps.findIndex((step, seat) => pieces[seat].includes(step));
      return 'XO'[owner] ?? (steps.some((step) => ROSETTES.includes(step)) ? '*' : Math.max(...steps) > 0 ? '.' : ' ');
    }
    const rows = [1, 2, 3].map((row) => `${row} ${[...'abcdefgh'].map((column) => sign(column + row)).join(' ')}`);
    const count = (seat: number, step: number): number => pieces[seat].filter((at) => at === step).length;
    const sides = names.map(
      (name, seat) => `${'XO'[seat]} ${name.slice(0, 40)}: ${count(seat, 0)} waiting, ${count(seat, HOME)} home`,
    );
    return ['  a b c d e f g h', ...rows, ...sides].join('\n');
  },
});
