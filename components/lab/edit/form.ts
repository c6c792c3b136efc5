/** A field for each option, made from its declaration. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Option } from '../../../machines/core/options.js';
import { button } from '../../theme/button.js';
import { choices, complaint, titled, valueOf } from '../controls.js';
import type { Draft } from '../draft.js';

/** What is no whole number stays text, for validation to name. */
export const readNumber = (text: string): number | string => (/^\s*[+-]?\d{1,15}\s*$/.test(text) ? Number(text) : text);

function readPerSeat(text: string): unknown {
  const numbers = text
    .split(/[\s,;|]+/)
    .filter(Boolean)
    .map(readNumber);
  return numbers.length > 1 ? numbers : (numbers[0] ?? '');
}

const isEntries = (option: Option): boolean => option.kind === 'list' && option.item.kind !== 'integer';

function readField(option: Option, text: string): unknown {
  if (isEntries(option)) {
    const isWords = option.kind === 'list' && option.item.kind === 'choice';
    return (isWords ? text.toUpperCase().split(/[\s,;|]/) : text.split(/[,;|]/)).filter((entry) => entry.trim());
  }
  return option.kind === 'list' ? readPerSeat(text) : text;
}

const spelled = (value: unknown): string =>
  typeof value === 'boolean' ? (value ? 'on' : 'off') : [value].flat().join(', ');

function control(draft: Draft, path: string, option: Option, invalid: 'true' | typeof nothing): TemplateResult {
  const value = draft.value(path);
  const about = `about-${path} fault-${path}`;
  if (option.kind === 'flag') {
    return html`<input
      id=${path}
      type="checkbox"
      aria-describedby=${about}
      .checked=${live(!!value)}
      @change=${() => draft.set(path, !value)}
    />`;
  }
  if (option.kind === 'choice') {
    return html`<select
      id=${path}
      aria-describedby=${about}
      @change=${(event: Event) => draft.set(path, valueOf(event))}
    >
      ${choices(option.values, value)}
    </select>`;
  }
  if (option.kind === 'integer') {
    return html`<input
      id=${path}
      type="number"
      min=${option.min}
      max=${option.max}
      aria-describedby=${about}
      aria-invalid=${invalid}
      .value=${live(String(value))}
      @input=${(event: Event) => draft.set(path, readNumber(valueOf(event)), path)}
    />`;
  }
  // A list is taken once it is whole: tidying it sooner would eat the comma being typed.
  return html`<input
    id=${path}
    type="text"
    aria-describedby=${about}
    aria-invalid=${invalid}
    .value=${spelled(value)}
    @change=${(event: Event) => draft.set(path, readField(option, valueOf(event)))}
  />`;
}

function field(draft: Draft, path: string, brief: boolean): TemplateResult {
  const option = draft.option(path);
  const fault = draft.faultAt(path);
  const changed = !brief && draft.isChanged(path);
  const usual = spelled(draft.defaultOf(path)) || 'empty';
  const listHint = isEntries(option) ? ' Part them with commas.' : ' One number, or one for each seat: 5, 0.';
  const reset = (): void => draft.set(path, undefined);
  return html`<div class="field ${changed ? 'changed' : ''}">
    <label for=${path}>${titled(brief ? path.split('.').at(-1)! : path)}</label>
    ${changed ? button(`was ${usual}`, reset, { class: 'was', label: `${titled(path)} was ${usual}: put it back` }) : nothing}
    ${control(draft, path, option, fault ? 'true' : nothing)}
    <p class="muted" id="about-${path}">${option.description}${option.kind === 'list' ? listHint : ''}</p>
    ${complaint(fault, `fault-${path}`)}
  </div>`;
}

/** `brief` fields go by their last name, and have no default to go back to. */
export const form = (draft: Draft, paths: readonly string[], brief = false): TemplateResult =>
  html`<div class="fields">${paths.map((path) => field(draft, path, brief))}</div>`;
