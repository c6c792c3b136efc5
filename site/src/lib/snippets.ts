/** The ways to put a game on a page. */
import { addressOf } from './address.js';
import type { Box } from './shelf.js';

export type Attributes = Readonly<Record<string, string>>;

const ENTITIES: Attributes = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;', '[': '&#91;', ']': '&#93;' };

/** Brackets too, because a shortcode ends at the first. */
const escaped = (text: string): string => text.replace(/[&"<>[\]]/g, (sign) => ENTITIES[sign]!);

const opening = ({ tag }: Box, attributes: Attributes): string =>
  [tag, ...Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`)].join(' ');

const element = (box: Box, attributes: Attributes): string => `<${opening(box, attributes)}></${box.tag}>`;

export const scriptAddress = ({ tag }: Box): string => addressOf(`embed/${tag}.js`);

/** With `ownCopy`, it loads the script from beside the page. */
export const tagSnippet = (box: Box, attributes: Attributes = {}, ownCopy = false): string =>
  `<script src="${ownCopy ? `${box.tag}.js` : scriptAddress(box)}"></script>\n${element(box, attributes)}`;

export const shortcodeSnippet = (box: Box, attributes: Attributes): string => `[${opening(box, attributes)}]`;

export function frameSnippet({ id, title }: Box, attributes: Attributes): string {
  const query = new URLSearchParams(attributes).toString();
  const address = escaped(addressOf(`embed/${id}/${query && `?${query}`}`));
  return `<iframe src="${address}" title="${title}" width="100%" height="680" style="border:0" allow="fullscreen; clipboard-write"></iframe>`;
}

export const inlineSnippet = (box: Box, attributes: Attributes, script: string): string =>
  `${element(box, attributes)}\n<script>${script.trim()}</script>`;
