/** Small labelled controls that several panels share. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** The value of the field that an event came from. */
export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** `predatorCost` as `Predator cost`. */
export const titled = (name: string): string =>
  name
    .replace(/\./g, ' ')
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/^./, (letter) => letter.toUpperCase());

export const complaint = (fault: string | undefined, id?: string): unknown =>
  fault ? html`<p class="fault" id=${id ?? nothing}>${fault}</p>` : nothing;

/** Each choice is a value, or a value and its words. */
export const choices = (all: readonly (string | readonly [string, string])[], chosen: unknown): unknown =>
  all.map((choice) => {
    const [value, words] = typeof choice === 'string' ? [choice, choice] : choice;
    return html`<option value=${value} .selected=${live(value === chosen)}>${words}</option>`;
  });

export const picker = (
  label: string,
  all: Parameters<typeof choices>[0],
  chosen: string,
  pick: (value: string) => void,
): TemplateResult =>
  html`<label class="control">
    <span>${label}</span>
    <select @change=${(event: Event) => pick(valueOf(event))}>
      ${choices(all, chosen)}
    </select>
  </label>`;

export const entry = (
  label: string,
  value: string,
  take: (text: string) => void,
  mode: 'numeric' | 'text' = 'text',
): TemplateResult =>
  html`<label class="control">
    <span>${label}</span>
    <input
      type="text"
      inputmode=${mode}
      autocapitalize="off"
      .value=${live(value)}
      @input=${(event: Event) => take(valueOf(event))}
    />
  </label>`;

export const tick = (label: string, on: boolean, set: (on: boolean) => void): TemplateResult =>
  html`<label class="tick"><input type="checkbox" .checked=${live(on)} @change=${() => set(!on)} />${label}</label>`;
