/** The words of a post. */
import { commas, sentences, wordsOf } from '../lang/catalogue.js';
import { thread } from '../lang/english.generated.js';
import type { GameTypes } from '../core/game.js';
import type { Match } from '../core/match.js';
import { say, type Text } from '../lang/say.js';
import { nextPoster, rollerOf } from './turns.js';

export const POST_WORDS = /* @__PURE__ */ wordsOf(thread);

export interface Invitation {
  /** About how many posts the game takes, if that is known. */
  readonly posts: number | undefined;
  /** What its players take on trust, beside the dice. */
  readonly caution?: Text;
}

export const invitationTo = (
  names: readonly string[],
  dice: 'trust' | 'typed',
  { posts, caution }: Invitation,
): string =>
  say(
    sentences([
      POST_WORDS.invitation({ names }),
      POST_WORDS.dice[dice],
      caution,
      posts && POST_WORDS.expect({ posts }),
    ]),
  );

/** The result, or who is waited for. */
export function standing<T extends GameTypes>(match: Match<T>, names = match.names): string {
  const { result } = match;
  if (!result) {
    const waited = match.toAct().flatMap((seat) => names[seat as number] ?? []);
    return waited.length ? POST_WORDS.waiting({ names: waited }) : POST_WORDS.waitingForDice;
  }
  const winners = result.winners.map((seat) => names[seat]!);
  if (result.reason === 'resigned')
    return POST_WORDS.resigned({ loser: names[1 - result.winners[0]!]!, winner: winners });
  const reason = (POST_WORDS.reasons as Record<string, string>)[result.reason] ?? result.reason.replace(/-/g, ' ');
  if (!winners.length) return POST_WORDS.drawn({ reason });
  return POST_WORDS.won({ winners, count: winners.length, reason });
}

/** The one person who is to post or to roll, or else how the game stands. */
export function whoIsNext<T extends GameTypes>(match: Match<T>, names = match.names): string {
  const poster = nextPoster(match);
  const roller = rollerOf(match);
  if (poster !== undefined) return POST_WORDS.next({ name: names[poster]! });
  return roller === undefined ? standing(match, names) : POST_WORDS.roller({ name: names[roller]! });
}

/** Asks for the roll that is due, if one is. Where it is no plain die, it lists what the numbers stand for. */
export function rollRequest<T extends GameTypes>(match: Match<T>): string | undefined {
  const outcomes = match.legalMoves('chance').map(match.game.format);
  if (match.toAct()[0] !== 'chance') return undefined;
  const ask = POST_WORDS.roll({ sides: outcomes.length });
  if (outcomes.every((outcome, index) => outcome.endsWith(` ${index + 1}`))) return ask;
  const faces = commas(outcomes.map((outcome, index) => (index ? outcome.split(' ').at(-1) : outcome)));
  return `${ask} ${POST_WORDS.faces({ faces })}`;
}
