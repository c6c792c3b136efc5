/** Between a match and its rows. The dice are manual: the server rolls them here, and stores what came. */
import { randomInt } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { createMatch, type Match } from 'monkey-games';
import { USUAL_NAMES } from '../shared/words.js';
import { openRecord } from './games.js';
import type { StoredMove, StoredSeat } from './store/rows.js';

/** A long game is replayed so many rows at a time, with other rooms served between. */
const SLICE = 200;

/** A match before its first roll. Throws a `GameError` at a bad name. */
export function blankMatch(heading: string, seats: readonly StoredSeat[]): Match {
  const bare = openRecord(heading);
  // West and East are names enough, but P1 and P2 are not.
  const numbered = bare.names[0] === 'P1';
  return createMatch(bare.game, {
    options: bare.view().options,
    names: seats.map(
      ({ name, bot }, seat) => name || (numbered ? (bot ? USUAL_NAMES.bot : USUAL_NAMES.player)(seat) : ''),
    ),
    bots: seats.map(({ bot }) => bot),
    dice: 'manual',
  });
}

/** Plays chance's moves until a player is waited for, and gives them as text. */
export function roll(match: Match): string {
  const rolled: string[] = [];
  while (match.toAct()[0] === 'chance') {
    const outcomes = match.legalMoves('chance');
    const text = match.game.format(outcomes[randomInt(outcomes.length)]!);
    replayOne(match, 'chance', text);
    rolled.push(text);
  }
  return rolled.join('; ');
}

export const openingOf = (match: Match): StoredMove => ({ seat: null, move: '', chance: roll(match), request: null });

function replayOne(match: Match, seat: number | 'chance', text: string): void {
  const answer = match.play(seat, text);
  if (!answer.ok) throw new Error(`A stored move is refused: ${answer.code}.`);
}

export async function replay(match: Match, rows: readonly StoredMove[]): Promise<void> {
  for (const [index, { seat, move, chance }] of rows.entries()) {
    if (index % SLICE === SLICE - 1) await setImmediate();
    if (seat !== null) replayOne(match, seat, move);
    if (chance) replayOne(match, 'chance', chance);
  }
}
