import { GameError } from '../../core/errors.js';
import type { Walker } from '../../core/walker.js';
import { playedBy, type Goal, type Setter } from '../../puzzle/setter.js';
import { jungle } from '../game.js';
import type { Move } from '../notation.js';
import type { Jungle } from '../types.js';
import { invent } from './invent.js';
import { richest } from './richest.js';
import { COMPLAINTS, WORDS } from './words.js';

function clueTo(moves: readonly Move[]): string {
  const deed = moves.findIndex(({ type }) => type === 'take' || type === 'eat' || type === 'groom');
  const step = moves.slice(0, deed).findLast((move) => 'square' in move);
  const carried = moves.some((move) => 'food' in move);
  return step ? (carried ? WORDS.carry : WORDS.begin)({ square: step.square }) : WORDS.fromHand;
}

/** With no amount, the most that there is to gain. */
function pooGoal(start: Walker<Jungle>, seat: number, amount = Infinity): Goal<Jungle> {
  if (start.phase !== 'card.laying' && start.phase !== 'card.moving') throw new GameError(COMPLAINTS.notMoving);
  const had = start.position.monkeys[seat]!.poo;
  const { poo, moves } = richest(start, seat, had + amount);
  const wanted = amount === Infinity ? poo - had : amount;
  if (!wanted) throw new GameError(COMPLAINTS.nothingToGain);
  if (poo - had < wanted) throw new GameError(COMPLAINTS.outOfReach(wanted, poo - had));
  return {
    task: () => WORDS.task({ poo: wanted }),
    solution: playedBy(seat, moves),
    clue: () => clueTo(moves),
    judge({ walker, turnOver }) {
      const gained = walker.position.monkeys[seat]!.poo - had;
      if (gained >= wanted) return { solved: true, reason: WORDS.solved({ poo: gained }) };
      return turnOver ? { solved: false, reason: WORDS.short({ gained, poo: wanted }) } : undefined;
    },
    // While a die is due, there is no telling.
    isOpen: ({ walker }) => walker.phase !== 'card.moving' || richest(walker, seat, had + wanted).poo >= had + wanted,
  };
}

export const setter: Setter<Jungle> = {
  game: jungle,
  goals: ['"poo" and a number', '"best"'],
  detours: true,
  goal(name, start, seat) {
    const [, amount] = /^poo[ =:]*([1-9]\d{0,5})$/.exec(name) ?? /^([1-9]\d{0,5}) poo$/.exec(name) ?? [];
    if (amount) return pooGoal(start, seat, Number(amount));
    return name === 'best' ? pooGoal(start, seat) : undefined;
  },
  endsTurn: ({ seat, move }, _, reader) => seat === reader && ['start', 'done', 'ready', 'bid'].includes(move.type),
  gist: (view) => ({ ...view, options: 0, monkeys: view.monkeys.map((monkey) => ({ ...monkey, stamina: 0 })) }),
  invent,
};
