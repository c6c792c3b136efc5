import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../theme/button.js';
import { copyByHand } from '../../table/copy.js';
import type { Bench } from '../bench.js';

/** Where the page forbids the clipboard, the text appears beside the button, selected. */
export function copyButton(bench: Bench, what: string, text: () => string): TemplateResult {
  const own = bench.copied?.what === what ? bench.copied : undefined;
  return html`${button(`Copy ${what}`, () => bench.copy(what, text()))}
    <span class="muted" role="status">${own && !own.byHand ? 'Copied.' : ''}</span>
    ${own?.byHand ? html`<div class="by-hand">${copyByHand(own.byHand)}</div>` : nothing}`;
}

/** Text that is there to be copied. */
export const copyBox = (bench: Bench, what: string, title: string, text: string, note?: string): TemplateResult =>
  html`<div class="card">
    <label class="control"
      ><span>${title}</span><textarea class="wrapped" readonly rows="3" .value=${text}></textarea>
    </label>
    ${note && html`<p class="muted">${note}</p>`}
    <div class="row">${copyButton(bench, what, () => text)}</div>
  </div>`;
