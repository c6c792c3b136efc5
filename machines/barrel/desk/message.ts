/** Splits what one person wrote into announcements. */
import { readClause, type Deed } from './phrases.js';
import { WHY } from './words.js';

export type Part = { readonly text: string } & ({ readonly deed: Deed } | { readonly reason: string });

/** A quotation runs to its closing mark, or to the end of the line. So does an aside in brackets. */
const QUOTATION =
  /"[^"]*"?|`[^`]*`?|(?<![\p{L}\d])'.*?(?:'(?![\p{L}\d])|$)|>.*|\[quote.*?(?:\[\/quote\]|$)|\([^)]*\)?/giu;
const MASK = '\u0000';
const SMILEY = /(?<![^\s.!])(?:[:;=]-?[()DPp]+|:[a-z_+\d]{2,30}:|\^_?\^|<3)(?![^\s.,;!])/g;
/** A full stop between digits ends nothing. */
const SENTENCE = /(?:[^.;!?]|(?<=\d)\.(?=\d))+[.;!?]*/g;
const BETWEEN_CLAUSES = /,? and then |,? and |,? then |, (?!empty)/i;
const FILLER = /^(?:first|then|next|also|finally|ok|okay|right|well|so|please|sorry)$/i;
const GREETING =
  /^(?:[Tt]hanks|[Tt]hank you|[Cc]heers|[Hh]i|[Hh]ello|[Hh]ey)(?: all| everyone| (?!Not?$)\p{Lu}\p{L}+)?$/u;

/** What follows these is someone else's words. */
const REPORTED = /:|\b(?:wrote|writes|said|says|quote|quoting|following)\b/i;
/** Words that make an announcement hang on something that the desk cannot know, or take it back. */
const CONDITION = new RegExp(
  [
    String.raw`\b(?:(?<!\b(?:know|me|sorry) )if|unless|suppos(?:e|ing)|provid(?:ed|ing)|assuming|depending|pending)\b`,
    String.raw`\b(?:[as][so] long as|as soon as|subject to|in case|condition(?:al(?:ly)?)?|contingent)\b`,
    String.raw`\b(?:only|but|not) (?:when|once|after|until|should)\b`,
    String.raw`^\W*(?:but|except|when|once|after|until|should)\b(?![^?]*\?)`,
    String.raw`\b(?:just kidding|only joking|scratch that|never mind|retract)\b`,
  ].join('|'),
  'i',
);

const masking = (quotation: string): string =>
  // A full stop just inside the closing mark also ends the sentence around it.
  MASK.repeat(quotation.length - 1) + (/[.!?]["'`)]$/.test(quotation) ? '.' : MASK);

/** A smiley before a capital letter stands for a full stop. Both keep the length of the text. */
const withoutSmileys = (message: string): string =>
  message.replace(SMILEY, (smiley, at: number) =>
    (/^ \p{Lu}/u.test(message.slice(at + smiley.length)) ? '.' : ' ').padEnd(smiley.length),
  );

/** The word "it" needs an announcement just before it that names one barrel, or buys one. */
function hasOneBarrel(part: Part | undefined): boolean {
  if (!part || !('deed' in part)) return false;
  const { type, times, barrel } = part.deed;
  return barrel !== undefined || (type === 'buy' && times === 1);
}

function readSentence(text: string, before: Part | undefined): Part[] | undefined {
  const parts: Part[] = [];
  for (const clause of text.split(BETWEEN_CLAUSES)) {
    if (FILLER.test(clause) || GREETING.test(clause)) continue;
    const deed = readClause(clause.toLowerCase());
    // The words that were not understood may qualify the rest.
    if (!deed || (deed.barrel === 'it' && !hasOneBarrel(parts.at(-1) ?? before))) return undefined;
    parts.push({ text: clause, deed });
  }
  return parts.length ? parts : undefined;
}

/** The writer's own words in a sentence, up to any that they report. An aside in brackets is their own. */
const ownWords = (sentence: string): string =>
  sentence
    .replace(QUOTATION, (quotation) => (quotation.startsWith('(') ? quotation : ''))
    .replace(/\b(?:wrote|writes|said|says|quote|quoting)\b.*/i, '');

/** Whether a sentence sets a condition with no announcement of its own to hang on it, so that it is about what came before. */
export function qualifies(sentence: string): boolean {
  const own = ownWords(sentence).replace(/[.;!]+$/, '');
  if (!CONDITION.test(own)) return false;
  const clauses = own.split(CONDITION).flatMap((side) => side.split(BETWEEN_CLAUSES));
  return !clauses.some((clause) => readClause(clause.trim().toLowerCase()));
}

export function readMessage(message: string): Part[] {
  const plain = withoutSmileys(message);
  const parts: Part[] = [];
  /** Where the run of sentences that semicolons join began: in the message, and among the parts. */
  let run = { at: 0, parts: 0 };
  for (const { 0: sentence, index } of plain.replace(QUOTATION, masking).matchAll(SENTENCE)) {
    const end = index + sentence.length;
    const words = sentence
      .replace(/[.;!]+$/, '')
      .replace(/ +(?=[ ,])/g, '')
      .trim();
    const quoted = words.includes(MASK);
    const understood = quoted || words.includes('?') ? undefined : readSentence(words, parts.at(-1));
    const unreadFrom = (from: typeof run): Part[] => [
      ...parts.slice(0, from.parts),
      { text: message.slice(from.at).trim(), reason: WHY.conditional },
    ];
    const written = plain.slice(index, end);
    if (understood) parts.push(...understood);
    else if (qualifies(written)) return unreadFrom({ at: 0, parts: 0 });
    else if (CONDITION.test(ownWords(written))) return unreadFrom(run);
    else if (REPORTED.test(quoted ? words.slice(words.lastIndexOf(MASK)) : words))
      return unreadFrom({ at: index, parts: parts.length });
    else if (words) {
      const text = message.slice(index, end).trim();
      parts.push({ text, reason: whyNot(text, quoted) });
    }
    if (!sentence.endsWith(';')) run = { at: end, parts: parts.length };
  }
  return parts.length ? parts : [{ text: message, reason: WHY.empty }];
}

function whyNot(text: string, quoted: boolean): string {
  if (quoted && !text.includes('(')) return WHY.quoted;
  if (text.includes('?')) return WHY.conditional;
  return /\b(?:it|(?:my|that|the|this) barrel)\W*$/i.test(text) ? WHY.unnumbered : WHY.unknown;
}
