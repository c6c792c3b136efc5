/** The text of a post. It is made from a spectator's view and log, and from a record that holds only sealed secrets. */
import type { GameTypes } from '../core/game.js';
import { logEntry } from '../core/log.js';
import type { Match } from '../core/match.js';
import { writeCode } from '../record/code.js';
import { invitationTo, POST_WORDS, rollRequest, whoIsNext, type Invitation } from './words.js';

export const MARKUPS = ['Markdown', 'BBCode', 'Plain text'] as const;

export type Markup = (typeof MARKUPS)[number];

/** Where Discord stops. */
export const SHORT_POST = 2_000;

export interface PostSetup {
  readonly markup: Markup;
  /** How many entries were in the thread before this post. */
  readonly from: number;
  /** Gives the address that opens a code, if there is a public one. */
  linkTo(code: string): string | undefined;
  readonly invitation?: Invitation;
  /** Within `SHORT_POST` characters. The code has only the new moves, unless this is an invitation. */
  readonly short?: boolean;
  /** The game is a developer's own, which our play page cannot open. */
  readonly own?: boolean;
}

/** What some forum would take for a tag, emphasis, a mention, a list or a smiley. */
const ACTIVE = /[<>[\]*`\\~|@#$]|&(?=\S)|(?<![a-z\d])_|_(?![a-z\d])|:(?![\s\d])|(?<=[;8]-|;)\)|^[-+=]|(?<=^\d+)[.)]/gi;

/** No escape works on every forum, so an active character gives way to its full-width twin. */
const inert = (text: string): string =>
  text.replace(ACTIVE, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));

const DRESS: Record<Markup, Record<'bold' | 'code' | 'link', (text: string) => string>> = {
  Markdown: {
    bold: (text) => `**${text}**`,
    code: (text) => `\`\`\`\n${text}\n\`\`\``,
    link: (address) => address.replace(/[*_]/g, (character) => `%${character.charCodeAt(0).toString(16)}`),
  },
  BBCode: {
    bold: (text) => `[b]${text}[/b]`,
    code: (text) => `[code]\n${text}\n[/code]`,
    link: (address) => `[url]${address.replace(/[[\]]/g, encodeURIComponent)}[/url]`,
  },
  'Plain text': { bold: String, code: String, link: String },
};

export function writePost<T extends GameTypes>(match: Match<T>, setup: PostSetup): string {
  const { markup, from, invitation, short } = setup;
  const { game, record, steps } = match;
  const { bold, code: fenced, link } = DRESS[markup];
  const names = match.names.map(inert);
  // Whoever is invited has no earlier position for new moves to build on.
  const code = writeCode(record, short && !invitation ? from : undefined);
  const address = setup.linkTo(code);
  const request = rollRequest(match);
  const events = steps.slice(from).flatMap((step) => logEntry({ ...record, names }, step, undefined).text || []);

  const compose = (told: string[], diagram: string): string =>
    [
      // Readers know a post by this line, so it is the same in every language.
      bold(`${game.title}, game ${record.id}, move ${steps.length}`),
      invitation && invitationTo(names, record.post!, invitation),
      inert(told.join(' ')),
      diagram,
      bold(whoIsNext(match, names)),
      address
        ? `${POST_WORDS.open}\n${link(address)}`
        : `${setup.own ? POST_WORDS.pasteOwn : POST_WORDS.paste}\n${code}`,
      request && inert(request),
    ]
      .filter(Boolean)
      .join('\n\n');

  const picture = game.diagram(match.view(), names).replace(/<(?=\S)/g, inert);
  let post = compose(events, picture && fenced(picture));
  for (let cut = 0; short && post.length > SHORT_POST; cut = Math.min(events.length, cut + 1 + (cut >> 3))) {
    post = compose(cut ? [POST_WORDS.earlier({ moves: cut }), ...events.slice(cut)] : events, '');
    if (cut === events.length) break;
  }
  return post;
}
