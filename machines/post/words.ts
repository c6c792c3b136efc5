/** The words of a post. */
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import { counted, listed } from '../core/text.js';
import { nextPoster, rollerOf } from './turns.js';

export const POST_WORDS = {
  dice: {
    trust: 'The dice are on trust: each page rolls its own, and a cheat could retry unseen.',
    typed: 'The dice are typed in from the forum’s own roller, which about doubles the posts.',
  },
  expect: (posts: number): string => `Expect about ${counted(posts, 'post')}.`,
  invitation: (names: readonly string[], dice: 'trust' | 'typed', posts: number | undefined): string =>
    `An invitation to a game in this thread, for ${listed(names)}. You need no account. ${POST_WORDS.dice[dice]} ${
      posts ? POST_WORDS.expect(posts) : ''
    }`.trim(),
  next: (name: string): string => `It is ${name}’s turn.`,
  roller: (name: string): string => `It is ${name}’s turn to roll.`,
  earlier: (moves: number): string => `(${counted(moves, 'move')} left out.)`,
  open: 'Open the game here:',
  paste: 'Paste this post into the play page of monkey-games (play.html):',
};

/** The result, or who is waited for. */
export function standing<T extends GameTypes>(match: Match<T>, names = match.names): string {
  const { result } = match;
  if (!result)
    return `Waiting for ${listed(match.toAct().map((seat) => (seat === 'chance' ? 'the dice' : names[seat]!)))}.`;
  const winners = listed(result.winners.map((seat) => names[seat]!));
  if (result.reason === 'resigned') return `${names[1 - result.winners[0]!]} resigned, so ${winners} wins.`;
  const outcome = !winners ? 'A draw' : `${winners} ${result.winners.length > 1 ? 'share the win' : 'wins'}`;
  return `${outcome} (${result.reason.replace(/-/g, ' ')}).`;
}

/** The one person who is to post or to roll, or else how the game stands. */
export function whoIsNext<T extends GameTypes>(match: Match<T>, names = match.names): string {
  const poster = nextPoster(match);
  const roller = rollerOf(match);
  if (poster !== undefined) return POST_WORDS.next(names[poster]!);
  return roller === undefined ? standing(match, names) : POST_WORDS.roller(names[roller]!);
}

/** Asks for the roll that is due, if one is. Where it is no plain die, it lists what the numbers stand for. */
export function rollRequest<T extends GameTypes>(match: Match<T>): string | undefined {
  const outcomes = match.legalMoves('chance').map(match.game.format);
  if (match.toAct()[0] !== 'chance') return undefined;
  const ask = `Roll 1d${outcomes.length} with the forum’s roller`;
  if (outcomes.every((outcome, index) => outcome.endsWith(` ${index + 1}`))) return `${ask}.`;
  return `${ask}. In order, it stands for ${outcomes.map((outcome, index) => (index ? outcome.split(' ').at(-1) : outcome)).join(', ')}.`;
}
