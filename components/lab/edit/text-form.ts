import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { complaint, valueOf } from '../controls.js';
import type { Draft } from '../draft.js';

export interface TextForm {
  /** It starts with its editor's title, which is how a fault finds its way back. */
  readonly id: string;
  readonly label: string;
  readonly hint: string;
  readonly text: string;
  readonly rows: number;
  /** The text is the whole variant, and not a part of it. */
  readonly whole?: boolean;
  /** Gives all the options with this text in place, or throws a `GameError`. */
  read(text: string): object;
}

/** Part of the variant as text. What is typed or pasted takes effect at once. */
export function textForm(draft: Draft, { id, label, hint, text, rows, whole, read }: TextForm): TemplateResult {
  const typed = draft.present.typed?.form === id ? draft.present.typed : undefined;
  return html`<div class="text-form">
    <label class="control">
      <span>${label}</span>
      <textarea
        rows=${rows}
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        aria-invalid=${typed?.fault ? 'true' : nothing}
        .value=${live(typed?.text ?? text)}
        @input=${(event: Event) => draft.type(id, valueOf(event), read, whole)}
      ></textarea>
    </label>
    ${complaint(typed?.fault)}
    <p class="muted">${hint}</p>
  </div>`;
}
