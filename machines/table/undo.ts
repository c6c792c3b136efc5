/** What Undo takes back: a person's whole last choice, and never anything that they have learnt from. */
import { isRetractable, isTelling } from '../core/chair.js';
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import type { Entry } from '../core/step.js';

/**
 * How many moves an undo takes back at one screen. It never goes over chance, a secret or another seat's move.
 * `joined` are the places of the moves that belong to the choice before them: the later steps of a walk, and a move
 * that was made for a person who had no other.
 */
export function undoDepth<T extends GameTypes>(
  match: Match<T>,
  seats: readonly number[],
  joined: readonly number[],
): number {
  const { steps } = match;
  const seat = steps.at(-1)?.seat;
  if (typeof seat !== 'number' || !seats.includes(seat) || match.result) return 0;
  // Once the screen has passed to another person, the last move is no longer the move of whoever holds it.
  if (seats.length > 1 && !match.toAct().includes(seat)) return 0;
  for (let place = steps.length - 1; isRetractable(match.game, steps[place], seat); place--) {
    if (!joined.includes(place)) return steps.length - place;
  }
  return 0;
}

/** Whether a game by post may go back to this many entries: no roll on trust or news of a secret has come since, nor a bot's answer to a choice. */
export function learntNothingSince<T extends GameTypes>(match: Match<T>, count: number): boolean {
  const { steps, bots, record } = match;
  const typedRoll = steps[count]?.seat === 'chance';
  const taught = ({ seat, move }: Entry<T>): boolean =>
    seat === 'chance' ? record.post === 'trust' : move.type === 'reveal' || (!typedRoll && !!bots[seat]);
  return !steps.slice(count).some((step) => taught(step) || isTelling(match.game, step));
}
