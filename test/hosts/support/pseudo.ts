// A pseudo-language: English with each word a third longer, by a letter that no English word has.
import { compile, english } from '../../../scripts/languages.js';

const stretched = (text) => text.replace(/[A-Za-z]+/g, (word) => word + 'ẋ'.repeat(Math.ceil(word.length / 4)));

function stretch(parts) {
  if (typeof parts === 'string') return stretched(parts);
  return parts.map((part) => {
    if (typeof part === 'string') return stretched(part);
    const [name, type, cases] = part;
    if (typeof cases !== 'object') return part;
    return [name, type, Object.fromEntries(Object.entries(cases).map(([when, own]) => [when, own && stretch(own)]))];
  });
}

const PHRASES = Object.fromEntries(Object.entries(english()).map(([key, message]) => [key, stretch(compile(message))]));

/** Put it before an element with `lang="en-XA"`. */
export const PSEUDO = `<script type="application/json" data-phrases lang="en-XA">${JSON.stringify(PHRASES)}</script>`;

/** A button's name, as the pseudo-language has it. */
export const pseudo = stretched;

/** Not counted: Intl's lists, dates and spans of time, the results table's codes, the names of formats, and a name cut short. */
const UNMARKED =
  /(?<![A-Za-z])(?!(?:and|or|(?<=\d )(?:second|minute|hour|day)s?|[AP]M|[A-Z][a-z]{2}(?= \d+,)|AW|DRW|DR|CL|NE|CE|AR|SVG|PNG|Markdown|BBCode)\b)[A-Za-z]{2,}(?![A-Za-zẋ…])/;

const LOOK = `
  const faults = [];
  const roots = [element.shadowRoot];
  for (const root of roots) for (const node of root.querySelectorAll('*')) if (node.shadowRoot) roots.push(node.shadowRoot);
  for (const node of roots.flatMap((root) => [...root.querySelectorAll(':not(style, textarea, [lang=en], [lang=en] *)')])) {
    const texts = [...node.childNodes].filter((own) => own.nodeType === 3 && own.data.trim());
    const spoken = ['aria-label', 'aria-description', 'aria-valuetext', 'title'].map((name) => node.getAttribute(name) ?? '');
    for (const text of [...texts.map(({ data }) => data), ...spoken])
      if (unmarked && new RegExp(unmarked).test(text)) faults.push('Unmarked: ' + text.trim());
    if (!texts.length || node.closest('.unseen, option, .sample .board') || !node.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const range = new Range();
    range.setStartBefore(texts[0]);
    range.setEndAfter(texts.at(-1));
    const box = node instanceof SVGElement ? node.getBoundingClientRect() : range.getBoundingClientRect();
    // The latest line of the log and a name are cut short on purpose, and are whole elsewhere.
    if (!box.width || node.closest('.latest, .score b, .chips bdi') || node.getAnimations().length) continue;
    for (let outer = node; outer; outer = outer.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(outer);
      if (/auto|scroll/.test(overflowX + overflowY) && outer.scrollWidth <= outer.clientWidth + 1) break;
      if (overflowX === 'visible' && !outer.matches('button, .frame')) continue;
      const room = outer.getBoundingClientRect();
      if (room.width <= 1) break;
      const over = Math.max(room.left - box.left, box.right - room.right, (room.top - box.top) / 2, (box.bottom - room.bottom) / 2);
      if (over > 2 && (/\\p{L}{2}/u.test(node.textContent))) faults.push('Clipped: ' + node.textContent.trim().slice(0, 60) + ' (by ' + outer.localName + '.' + outer.classList + ')');
      if (over > 2) break;
    }
  }
  return faults;
`;

/** What an element shows or says now that is in no catalogue, or that is cut off. */
export const faultsIn = (element, unmarked = UNMARKED) =>
  element.evaluate(new Function('element', 'unmarked', LOOK), unmarked?.source);
