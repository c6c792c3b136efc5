import { GameError } from '../../core/errors.js';
import type { Walker } from '../../core/walker.js';
import { playedBy, type Goal, type Setter } from '../../puzzle/setter.js';
import { barrel } from '../game.js';
import type { Position } from '../position.js';
import type { BarrelTypes } from '../types.js';
import { bestPlan, forcedWin } from './forced-win.js';
import { invent } from './invent.js';
import { COMPLAINTS, WORDS } from './words.js';

function shortfall({ players, barrelled }: Position, seat: number): string {
  const { gunpowder } = players[seat]!;
  const opposed = players.reduce((sum, player) => sum + player.gunpowder, -gunpowder);
  if (barrelled) return WORDS.barrelled({ count: barrelled });
  if (opposed) return WORDS.opposed({ count: opposed });
  return gunpowder ? WORDS.unclaimed : WORDS.unarmed;
}

function winGoal({ position }: Walker<BarrelTypes>, seat: number): Goal<BarrelTypes> {
  const moves = forcedWin(position, seat);
  if (!moves) throw new GameError(COMPLAINTS.noWin);
  const { filled, smashed } = bestPlan(position, seat);
  return {
    task: () => WORDS.task,
    solution: playedBy(seat, moves),
    clue: () =>
      filled[0]
        ? WORDS.fill({ barrel: filled[0].id })
        : smashed[0]
          ? WORDS.smash({ barrel: smashed[0].id })
          : WORDS.clear,
    judge({ walker, turnOver }) {
      const solved = walker.position.winner === seat;
      if (walker.over) return { solved, reason: solved ? WORDS.solved : WORDS.rivalWon };
      return turnOver ? { solved, reason: shortfall(walker.position, seat) } : undefined;
    },
    isOpen: ({ walker }) => bestPlan(walker.position, seat).spare > 0,
  };
}

export const setter: Setter<BarrelTypes> = {
  game: barrel,
  goals: ['"win"'],
  detours: true,
  goal: (name, start, seat) => (name === 'win' || name === 'best' ? winGoal(start, seat) : undefined),
  endsTurn: ({ seat, move }, _, reader) => seat === reader && move.type === 'done',
  gist: (view) => ({ ...view, options: 0 }),
  invent,
};
