import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { WORDS } from './words.js';

/** Says whether it worked: a sandboxed frame refuses the clipboard, and a plain-http page has none. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

const selectAll = (area?: Element): void => queueMicrotask(() => (area as HTMLTextAreaElement | undefined)?.select());

/** The text, selected for the reader to copy. */
export const copyByHand = (text: string): TemplateResult => html`
  <p>${WORDS.copyByHand}</p>
  <textarea readonly rows="10" data-focus aria-label=${WORDS.copy} .value=${text} ${ref(selectAll)}></textarea>
`;
