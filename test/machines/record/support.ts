// Games to write down, and what editors, forums and mail do to the text.
import MarkdownIt from 'markdown-it';
import { newRecord } from '../../../machines/core/new-record.js';
import { playOut } from '../../../machines/core/playout.js';
import { atOnce } from '../../../machines/core/slices.js';

export function botGame(game, { level = 'random', seed = 1, maxMoves, ...setup } = {}) {
  const record = newRecord(game, setup);
  const entries = [];
  const onMove = (seat, move) => entries.push({ seat, move });
  atOnce(playOut(game, { options: record.options, bots: record.names.map(() => level), seed, maxMoves, onMove }));
  return { ...record, entries };
}

const renderer = new MarkdownIt({ linkify: true, typographer: true, html: true });

export const markdown = (text) => renderer.render(text);

const escaped = (text) => text.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/>/g, '&gt;');

/** What a reader gets by selecting a rendered page and copying it. */
export const copied = (html) =>
  html
    .replace(/<p>(.*?)<\/p>/gs, (_, words) => `${words.replace(/\n/g, ' ')}\n`)
    .replace(/<[^>]*>/g, '')
    .replace(/&(lt|gt|quot|amp);/g, (_, name) => ({ lt: '<', gt: '>', quot: '"', amp: '&' })[name]);

export const quoted = (text) => text.replace(/^/gm, '> ');

/** Breaks at a space where there is one, and through the middle of a longer word. */
export const wrapped = (text, width = 72) =>
  text.replace(new RegExp(`(?=.{${width + 1}})(?:(.{0,${width - 1}}[^>\\n]) |(.{${width}}))`, 'g'), '$1$2\n');

export const mailed = (text) => `On Monday, Ana wrote:\n${quoted(wrapped(text, 70))}\n\nYour move!\n-- \nBo\n`;

const texturized = (text) =>
  text
    .replace(/(^|\s)"/g, '$1&#8220;')
    .replace(/"/g, '&#8221;')
    .replace(/'/g, '&#8217;')
    .replace(/\.\.\./g, '&#8230;')
    .replace(/ - /g, ' &#8211; ')
    .replace(/\b(\d+)x(\d+)\b/g, '$1&#215;$2');

export const HOSTS = {
  nothing: (text) => text,
  WordPress: (text) =>
    texturized(text.trim())
      .split('\n\n')
      .map((paragraph) => `<p>${paragraph.replace(/\n/g, '<br />\n')}</p>`)
      .join('\n'),
  'tags for line ends': (text) => escaped(text).replace(/\n/g, '<br>'),
  'a pre block': (text) => `<p>My game:</p><pre><code>${escaped(text)}</code></pre><p>Good game: thanks!</p>`,
  Markdown: markdown,
  'Markdown, copied from the page': (text) => copied(markdown(text)),
  'Markdown, copied and mailed': (text) => mailed(copied(markdown(text))),
  'Markdown, mailed as source': (text) => mailed(markdown(text)),
  'mail, then Markdown': (text) => copied(markdown(mailed(text))),
  'a code fence among talk': (text) => `Hello,\n\n\`\`\`text\n${text}\n\`\`\`\nwhat do you think?`,
  BBCode: (text) => `[quote="Ana"][code]${text}[/code][/quote]well played`,
  mail: mailed,
  'mail, twice': (text) => mailed(mailed(text)),
  'mail that cuts at 72 columns': (text) => quoted(text.replace(/(.{70})(?=.)/g, '$1\n')),
  Windows: (text) => `\ufeff${text.replace(/\n/g, '\r\n')}`,
  'odd spaces': (text) => text.replace(/ /g, '\u00a0').replace(/([a-z\d]{9})/gi, '$1\u200b'),
  'an indent': (text) => text.replace(/^/gm, '\t  '),
};
