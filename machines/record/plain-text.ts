/**
 * Takes the markup off pasted text. Every line stays on its line, so that an error can name it. What the markup said
 * about breaks, quotes and signatures is left as five kinds of white space, which readers step over unless they care.
 */
import { COLOUR_CODE } from '../core/text.js';
import { CODE_START } from './code-frame.js';

/** A line break that was a tag. */
const BREAK = '\v';
/** One `>` at the start of a line. */
export const QUOTE_MARK = '\t';
export const QUOTE_OPENS = '\f';
export const QUOTE_CLOSES = '\r';
/** The line that mail and forums put above a signature. */
export const SIGNATURE = '\u2029';

const ENTITIES: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  shy: '',
  hellip: '…',
  ndash: '–',
  mdash: '—',
  lsquo: '‘',
  rsquo: '’',
  ldquo: '“',
  rdquo: '”',
  times: '×',
};

const INLINE = /^(?:[biu]|em|strong|span|wbr|font|tt|color|size)$/;
const BLOCK = /^(?:a|url|p|div|pre|code|li|[ou]l|h\d|spoiler|c)$/;
const CODE = new RegExp(CODE_START);

const lineEndsOf = (text: string): string => text.replace(/[^\n\t]/g, '');

const markQuotes = (text: string): string =>
  text.replace(/(?<![^\n\v]) *>[ >]*/g, (marks) => marks.replace(/ /g, '').replace(/>/g, QUOTE_MARK));

const evenSpaces = (text: string): string =>
  text.replace(/[\0\u200b\u2060\ufeff\u00ad]|(?<![^\s!-~])[\u200c-\u200f]+/g, '').replace(/[^\S \n\v\t\f\r]/g, ' ');

/** A forum shortens the text of a link, so where the address holds a code only the address is kept. */
function readLink(whole: string, tag: string, text: string): string {
  const address = /(?:href|url)=["'“”]?([^"'“”\]]*)/i.exec(tag)?.[1] ?? '';
  return CODE.test(address) ? ` ${address} ${lineEndsOf(text)}` : whole;
}

function readTag(tag: string, after: string): string {
  const name = /\w+/.exec(tag)![0].toLowerCase();
  const closing = tag[1] === '/';
  const paragraph = BREAK + BREAK + lineEndsOf(tag);
  if (CODE.test(tag)) return tag;
  if (name === 'br') return (after === '\n' ? '' : BREAK) + lineEndsOf(tag);
  if (name.endsWith('quote')) return (closing ? QUOTE_CLOSES : QUOTE_OPENS) + paragraph;
  if (INLINE.test(name)) return lineEndsOf(tag);
  return closing || BLOCK.test(name) ? paragraph : tag;
}

function readEntity(entity: string, name: string): string {
  const point = Number(name.replace('#', '0'));
  if (point < 32) return point ? ' ' : '';
  return point < 0x110000 ? String.fromCodePoint(point) : Object.hasOwn(ENTITIES, name) ? ENTITIES[name]! : entity;
}

export function plainText(pasted: string): string {
  const lines = evenSpaces(pasted.replace(/\0/g, '').replace(COLOUR_CODE, ''))
    .replace(/\r\n?/g, '\n')
    .replace(/[\t\v\f]/g, ' ');
  const untagged = markQuotes(lines)
    .replace(/(<a\s[^<>]*>|\[url=[^[\]]*\])([^<>[\]]*)(?:<\/a>|\[\/url\])/gi, readLink)
    .replace(/<\/?[a-z][\w-]*(?:[\s/][^<>]*)?>|\[\/?[a-z]+(?:[= ][^[\]]*)?\]/gi, (tag, at: number, text: string) =>
      readTag(tag, text[at + tag.length] ?? ''),
    )
    .replace(/&(#?\w{1,8});/g, readEntity);
  return markQuotes(evenSpaces(untagged))
    .replace(/(?<![^\n\v\t])(?:-- ?|_{9,})(?![^\n\v])/g, BREAK + BREAK + SIGNATURE)
    .replace(/```+|~~~+|(?<![^\n\v\t])---+(?![^\n\v])/g, BREAK + BREAK)
    .replace(/\*\*|`|\\(?=\n)/g, '');
}
