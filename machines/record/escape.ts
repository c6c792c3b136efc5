/** Names and comments in a record's text. Whatever a reader or a forum would take for markup is written as in a URL. */
import { tidy } from '../core/text.js';

const MARKUP = [
  '[<>*`\\\\\\u00ad]|~(?=~)|&(?=#?\\w+;)|\\[(?=/?[a-z])|%(?=[\\da-f]{2})|(?<![a-z\\d])_|_(?![a-z\\d])',
  // A joiner is taken for an editor's unless it follows a letter that might need one.
  '(?<![^ -~\\u00ad])[\\u200c-\\u200f]+',
  // Were the next line joined to this one, this word would turn its label into a header.
  '(?<=\\bnam)e$',
].join('|');

const percent = (markup: string): string =>
  Array.from(new TextEncoder().encode(markup), (byte) => `%${byte.toString(16).toUpperCase()}`).join('');

/** `labels` is the pattern of the words whose colon would begin a new line of the record. */
export const escapeComment = (text: string, labels: string): string =>
  text.replace(new RegExp(`${MARKUP}|(?<=\\b(?:${labels}) ?):`, 'gi'), percent);

/** A name must outlast an editor that curls its quotes, so it is read straightened and its own curls are escaped. */
export const escapeName = (name: string, labels: string): string =>
  escapeComment(name, labels).replace(/[^ -~]/gu, (character) =>
    tidy(character) === character ? character : percent(character),
  );

export const unescaped = (text: string): string =>
  text.replace(/(?:%[\da-f]{2})+/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  });
