import { GameError } from '../../core/errors.js';
import type { Walker } from '../../core/walker.js';
import { playedBy, type Goal, type Setter } from '../../puzzle/setter.js';
import { battle } from '../game.js';
import { hexesOf } from '../position.js';
import { enemyOf } from '../squads.js';
import type { Battle } from '../types.js';
import { bestAttack, chanceOf, HAIR } from './best-attack.js';
import { invent } from './invent.js';
import { COMPLAINTS, WORDS } from './words.js';

const mayAttack = ({ phase, position }: Walker<Battle>, seat: number): boolean =>
  position.turn === seat && /(Moves|choosing)$/.test(phase);

/** It is judged as the attack is made, so the die has no say. */
function attackGoal(start: Walker<Battle>, seat: number, toWin: boolean): Goal<Battle> {
  if (!mayAttack(start, seat)) throw new GameError(COMPLAINTS.notMoving);
  if (toWin && hexesOf(start.position, enemyOf(seat)).length > 1) throw new GameError(COMPLAINTS.severalLeft);
  const best = bestAttack(start);
  if (!best?.chance) throw new GameError(COMPLAINTS.nothingToGain);
  const isBest = (chance = 0): boolean => chance > best.chance - HAIR;
  return {
    task: () => (toWin ? WORDS.win : WORDS.task),
    solution: playedBy(seat, best.moves),
    clue: () => (best.cornered ? WORDS.corner : WORDS.aim)({ hex: best.target }),
    judge({ walker, turnOver }) {
      const { fight } = walker.position;
      if (!fight) return turnOver || !mayAttack(walker, seat) ? { solved: false, reason: WORDS.noAttack } : undefined;
      const chance = chanceOf(walker.position, fight.attacker, fight.defender);
      return {
        solved: isBest(chance),
        reason: isBest(chance) ? WORDS.solved({ chance }) : WORDS.worse({ chance, best: best.chance }),
      };
    },
    isOpen: ({ walker }) => isBest(bestAttack(walker)?.chance),
  };
}

export const setter: Setter<Battle> = {
  game: battle,
  goals: ['"best"', '"win"'],
  detours: false,
  goal: (name, start, seat) =>
    name === 'best' || name === 'win' ? attackGoal(start, seat, name === 'win') : undefined,
  endsTurn: ({ move }, { phase, position }, seat) =>
    move.type !== 'swap' && (!/^(winner|loser)/.test(phase) || position.turn !== seat),
  // Two squads of one kind may change places, and it does not matter which of them has moved.
  gist: (view) => ({ ...view, options: 0, squads: view.squads.map((squad) => ({ ...squad, id: 0, moved: false })) }),
  invent,
};
