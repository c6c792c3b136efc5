/** The ways to put a game on a page. */
import { addressOf } from './address.js';
import type { Box } from './shelf.js';

export type Attributes = Readonly<Record<string, string>>;

const ENTITIES: Attributes = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;', '[': '&#91;', ']': '&#93;' };

/** Brackets too, because a shortcode ends at the first. */
const escaped = (text: string): string => text.replace(/[&"<>[\]]/g, (sign) => ENTITIES[sign]!);

const opening = ({ tag }: { tag: string }, attributes: Attributes): string =>
  [tag, ...Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`)].join(' ');

const element = (box: Box, attributes: Attributes): string => `<${opening(box, attributes)}></${box.tag}>`;

export const scriptAddress = ({ tag }: Box): string => addressOf(`embed/${tag}.js`);

/** A game's own script, after that of its language if it has one. */
export const scriptsOf = ({ tag }: Box, { lang }: Attributes): string[] => [
  ...(lang ? [`lang/${lang}.js`] : []),
  `${tag}.js`,
];

/** With `ownCopy`, it loads the game's script from beside the page. */
export const tagSnippet = (box: Box, attributes: Attributes = {}, ownCopy = false): string =>
  [
    ...scriptsOf(box, attributes).map(
      (file) => `<script src="${ownCopy && !file.startsWith('lang/') ? file : addressOf(`embed/${file}`)}"></script>`,
    ),
    element(box, attributes),
  ].join('\n');

export const shortcodeSnippet = (box: Box, attributes: Attributes): string => `[${opening(box, attributes)}]`;

const frame = (address: string, title: string, height: number): string =>
  `<iframe src="${escaped(address)}" title="${title}" width="100%" height="${height}" style="border:0" allow="fullscreen; clipboard-write"></iframe>`;

export function frameSnippet({ id, title }: Box, attributes: Attributes): string {
  const query = new URLSearchParams(attributes).toString();
  return frame(addressOf(`embed/${id}/${query && `?${query}`}`), title, 680);
}

/** A rooms server's address with a slash at its end, or nothing if the text is no web address. */
export function serverIn(text: string): string | undefined {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  return url && url.origin + url.pathname.replace(/\/?$/, '/');
}

/** A room's script and its page both come from its server. */
export function roomSnippet(kind: string, box: Box, server: string, given: Attributes): string {
  const attributes = { game: box.id, ...given };
  if (kind === 'shortcode') return shortcodeSnippet(box, { server, ...given });
  if (kind === 'frame') return frame(`${server}?${new URLSearchParams(attributes)}`, box.title, 740);
  const room = `<${opening({ tag: 'monkey-room' }, attributes)}></monkey-room>`;
  return `<script src="${escaped(server)}monkey-room.js"></script>\n${room}`;
}

export const inlineSnippet = (box: Box, attributes: Attributes, script: string): string =>
  `${element(box, attributes)}\n<script>${script.trim()}</script>`;
