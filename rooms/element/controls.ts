/** The plain controls of a room's screens. None is in a form, since a sandboxed frame refuses those. */
import { html, nothing, type TemplateResult } from 'lit';
import { SIZES } from '../shared/limits.js';
import { WORDS } from '../shared/words.js';
import { ART } from './art.generated.js';

export type Drawn = TemplateResult | typeof nothing;

interface Look {
  readonly class?: string;
  /** It takes the focus when its screen opens. */
  readonly first?: boolean;
  readonly pressed?: boolean;
  readonly label?: string;
}

export const art = (name: keyof typeof ART): Drawn =>
  html`<svg class="art" viewBox="0 0 32 32" aria-hidden="true">${ART[name]}</svg>`;

/** Without `run` the button is dimmed, but can keep the focus. */
export const button = (content: unknown, run: (() => unknown) | undefined, look: Look = {}): Drawn =>
  html`<button
    type="button"
    part="button"
    class=${look.class ?? nothing}
    ?data-first=${look.first}
    aria-label=${look.label ?? nothing}
    aria-pressed=${look.pressed ?? nothing}
    aria-disabled=${run ? nothing : 'true'}
    @click=${() => run?.()}
  >
    ${content}
  </button>`;

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export function choice<Value>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): Drawn {
  return html`<label>
    <span>${label}</span>
    <select @change=${(event: Event) => choose(options[Number(valueOf(event))]![0])}>
      ${options.map(([value, text], index) => html`<option value=${index} .selected=${value === chosen}>${text}</option>`)}
    </select>
  </label>`;
}

interface Listeners {
  /** At each key. */
  readonly type?: (name: string) => void;
  /** When the field is left, or Enter is pressed. */
  readonly change?: (name: string) => void;
  readonly enter?: () => void;
}

export const nameField = (name: string, { type, change, enter }: Listeners): Drawn =>
  html`<label>
    <span>${WORDS.yourName}</span>
    <input
      type="text"
      autocomplete="nickname"
      maxlength=${SIZES.name}
      .value=${name}
      @input=${(event: Event) => type?.(valueOf(event))}
      @change=${(event: Event) => change?.(valueOf(event))}
      @keydown=${({ key, isComposing }: KeyboardEvent) => key === 'Enter' && !isComposing && enter?.()}
    />
  </label>`;
