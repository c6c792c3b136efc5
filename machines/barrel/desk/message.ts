/** Splits what one person wrote into announcements. */
import { readClause, type Deed } from './phrases.js';
import { WHY } from './words.js';

export type Part = { readonly text: string } & ({ readonly deed: Deed } | { readonly reason: string });

/** A quotation runs to its closing mark, or to the end of the line. So does an aside in brackets. */
const QUOTATION =
  /"[^"]*"?|`[^`]*`?|(?<![\p{L}\d])'.*?(?:'(?![\p{L}\d])|$)|>.*|\[quote.*?(?:\[\/quote\]|$)|\([^)]*\)?/giu;
const MASK = '\u0000';
/** A full stop between digits ends nothing. */
const SENTENCE = /(?:[^.;!?]|(?<=\d)\.(?=\d))+[.;!?]*/g;
const BETWEEN_CLAUSES = /,? and then |,? and |,? then |, (?!empty)/i;
/** What follows these is someone else's words, or hangs on something that the desk cannot know. */
const HEDGE = /:|\b(?:wrote|writes|said|says|quote|quoting|if|unless|suppose|following)\b/i;

function readSentence(text: string): Part[] | undefined {
  const parts: Part[] = [];
  for (const clause of text.split(BETWEEN_CLAUSES)) {
    if (/^(?:first|then|next|also|finally)$/i.test(clause)) continue;
    const deed = readClause(clause.toLowerCase());
    // The words that were not understood may qualify the rest.
    if (!deed) return undefined;
    parts.push({ text: clause, deed });
  }
  return parts.length ? parts : undefined;
}

export function readMessage(message: string): Part[] {
  const masked = message.replace(QUOTATION, (quotation) => {
    // A full stop just inside the closing mark also ends the sentence around it.
    const ending = /[.!?]["'`)]$/.test(quotation) ? '.' : MASK;
    return MASK.repeat(quotation.length - 1) + ending;
  });
  const parts: Part[] = [];
  for (const { 0: sentence, index } of masked.matchAll(SENTENCE)) {
    const text = message.slice(index, index + sentence.length).trim();
    const words = sentence.replace(/[.;!]+$/, '').trim();
    if (!words) continue;
    const quoted = words.includes(MASK);
    const understood = quoted || words.includes('?') ? undefined : readSentence(words);
    if (understood) parts.push(...understood);
    else if (HEDGE.test(quoted ? words.slice(words.lastIndexOf(MASK)) : words)) {
      return [...parts, { text: message.slice(index).trim(), reason: WHY.conditional }];
    } else parts.push({ text, reason: whyNot(text, quoted) });
  }
  return parts.length ? parts : [{ text: message, reason: WHY.empty }];
}

function whyNot(text: string, quoted: boolean): string {
  if (quoted && !text.includes('(')) return WHY.quoted;
  if (text.includes('?')) return WHY.conditional;
  return /\b(?:it|(?:my|that|the|this) barrel)\W*$/i.test(text) ? WHY.unnumbered : WHY.unknown;
}
