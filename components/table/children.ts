/** Tells a record written inside the tag from children that belong to the page. */
import { ART } from '../board/wardrobe.js';

export interface Children {
  readonly record: string;
  readonly fallback: (Element | Text)[];
  /** Shown below the game. A self-closed tag swallows the rest of the post, which must stay visible. */
  readonly others: (Element | Text)[];
}

const RECORD_START = /^(game\s*:|(https?:\S+#)?mgz\d)/i;

/** How each further paragraph of a record begins, once an editor has cut it into several. */
const RECORD_LINE = /^(format|options|post|comment|dice|(name|bot) \w+|p\d+|west|east)\s*:/i;

/** What editors wrap text in. */
const WRAPPERS = /^(#text|p|pre|code|br|div|span)$/i;

/** A layout's own box may begin with no words too, but it holds other elements. */
const isWrappedText = (node: Element | Text): boolean =>
  WRAPPERS.test(node.nodeName) && !('querySelectorAll' in node && [...node.querySelectorAll('*')].some(isFurniture));

const isFurniture = (node: Element): boolean =>
  /-|^(button|input|select|img|svg)$/.test(node.localName) && !node.closest(ART);

/** A piece's picture is drawn on the board, and not below it. An editor may have wrapped some in a paragraph. */
const isArt = (node: Node): boolean =>
  'matches' in node &&
  ((node as Element).matches(ART) ||
    (node.nodeName === 'P' && !!(node as Element).querySelector(ART) && !textOf(node).trim()));

function textOf(node: Node): string {
  if ((node as Element).matches?.(ART)) return '';
  if (node.nodeName === 'BR') return '\n';
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue!;
  const inner = [...node.childNodes].map(textOf).join('');
  return /^(P|PRE|DIV)$/.test(node.nodeName) ? `${inner}\n` : inner;
}

export function sortChildren(host: Element): Children {
  const nodes = [...host.childNodes].filter(
    (node): node is Element | Text => [Node.ELEMENT_NODE, Node.TEXT_NODE].includes(node.nodeType as 1) && !isArt(node),
  );
  const fallback = nodes.filter((node) => 'slot' in node && node.slot === 'fallback');
  const others = nodes.filter((node) => !fallback.includes(node));
  let record = '';
  while (others[0] && isWrappedText(others[0])) {
    const node = others[0];
    const text = textOf(node);
    const words = text.trim();
    const begun = !!record.trim();
    const continues = begun && (RECORD_LINE.test(words) || !/^(P|DIV)$/.test(node.nodeName));
    if (words && !continues && (begun || !RECORD_START.test(words))) break;
    record += node.nodeName === 'P' ? `\n${text}` : text;
    others.shift();
  }
  // With no record, an empty box is the page's own, and may be filled later.
  if (!record.trim()) return { record: '', fallback, others: nodes.filter((node) => !fallback.includes(node)) };
  return { record: record.trim(), fallback, others };
}

const sameNodes = (one: readonly Node[], other: readonly Node[]): boolean =>
  one.length === other.length && one.every((node, index) => node === other[index]);

export const sameChildren = (one: Children, other: Children): boolean =>
  one.record === other.record && sameNodes(one.fallback, other.fallback) && sameNodes(one.others, other.others);
