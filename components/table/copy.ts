import { html, type TemplateResult } from 'lit';
import { WORDS } from './words.js';

/** Says whether it worked: a sandboxed frame refuses the clipboard, and a plain-http page has none. */
export async function copyText(text: string, page = document): Promise<boolean> {
  try {
    // Chromium would log an error for the attempt.
    const { featurePolicy } = page as { featurePolicy?: { allowsFeature(name: string): boolean } };
    if (featurePolicy && !featurePolicy.allowsFeature('clipboard-write')) return false;
    await page.defaultView!.navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();

/** The text for the reader to copy. It takes the focus when its sheet opens, and is then selected. */
export const copyByHand = (text: string): TemplateResult => html`
  <p>${WORDS.copyByHand}</p>
  <textarea readonly rows="10" data-focus aria-label=${WORDS.copy} .value=${text} @focus=${selectAll}></textarea>
`;
