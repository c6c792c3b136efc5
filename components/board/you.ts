/**
 * Our sentences are written about a name. When that name is "You", English ones are turned to the second person.
 * Another language gives `common.you` a name that its sentences can take as they are.
 */
import { COMMON } from '../../machines/lang/common.js';
import { say } from '../../machines/lang/say.js';
import { WORDS } from './words.js';

const IRREGULAR: Readonly<Record<string, string>> = { is: 'are', has: 'have', empties: 'empty' };

const plural = (verb: string): string => IRREGULAR[verb] ?? verb.replace(/(?<=o|[sc]h|ss|x)es$|s$/, '');

function sentenceTo(sentence: string): string {
  const turned = sentence.replace(/\bYou ([a-z]+s)\b/, (_, verb: string) => `You ${plural(verb)}`);
  // A second verb has the same subject.
  const whole = /^You [a-z]/.test(turned)
    ? turned.replace(/(?<=(?:and|but) )(goes|gets|has|destroys|wins)\b/, plural).replace('their own', 'your own')
    : turned;
  return whole
    .replace(/\bYou's(?= )/g, 'Your')
    .replace(/\bYou's/g, 'Yours')
    .replace(/(?<=[\w,:] )You(?=r?s?\b)/g, 'you');
}

export function addressed(text: string, names: readonly string[]): string {
  // A longer name that has the word in it stays as its owner wrote it.
  if (names.filter((name) => /\bYou/.test(name)).join() !== 'You') return text;
  return text
    .split(/(?<=[.!?] )/)
    .map(sentenceTo)
    .join('');
}

export const isReader = (name: string): boolean => name === say(COMMON.you);

/** What the person whose turn it is should do, with their name only if it tells them something. */
export const turnLine = (name: string, task: string): string =>
  isReader(name) ? WORDS.yourTurn({ task }) : WORDS.turnOf({ name, task });
