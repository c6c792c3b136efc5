/** Adds, edits and removes a designer's own rows of a table, with their pictures. */
import { html, nothing, type TemplateResult } from 'lit';
import { attempt, GameError } from '../../../machines/core/errors.js';
import type { GroupOption } from '../../../machines/core/options.js';
import { readOwnName } from '../../../machines/core/own-names.js';
import { withValue } from '../../../machines/lab/sweep.js';
import { button } from '../../theme/button.js';
import { glyph } from '../../theme/icons.js';
import { complaint, entry, titled } from '../controls.js';
import type { Draft } from '../draft.js';
import { form } from './form.js';
import { pictureFrom } from './pictures.js';

export interface Shelf {
  /** The option that holds the rows. */
  readonly table: string;
  readonly example: string;
  /** What to do once there is one. */
  readonly note: string;
  /** The fields that are edited here. */
  readonly fields: readonly string[];
  /** In a 32 by 32 box. */
  art(draft: Draft, name: string): unknown;
  /** The options with a new row that works as it is. */
  add(draft: Draft, name: string): object;
  /** The options with nothing left that names the row, which is removed afterwards. */
  clear(draft: Draft, name: string): object;
}

/** Gives the function that draws it. It keeps the name that is being typed. */
export function ownPieces(shelf: Shelf): (draft: Draft, refresh: () => void) => TemplateResult {
  let typed = '';
  let fault: string | undefined;

  function piece(draft: Draft, refresh: () => void, name: string): TemplateResult {
    const look = draft.looks[name] ?? {};
    const take = async (file: File | undefined): Promise<void> => {
      const picture = file && (await pictureFrom(file));
      fault = picture instanceof GameError ? picture.message : undefined;
      if (typeof picture === 'string') draft.dress(name, { picture });
      refresh();
    };
    const drop = (event: DragEvent): void => {
      event.preventDefault();
      if (event.type === 'drop') void take(event.dataTransfer?.files[0]);
    };
    const choose = ({ target }: Event): void => {
      const field = target as HTMLInputElement;
      void take(field.files?.[0]).then(() => (field.value = ''));
    };
    const remove = (): void => draft.replace(withValue(shelf.clear(draft, name), `${shelf.table}.${name}`, undefined));
    return html`<div class="own-piece" role="group" aria-label=${name} @dragover=${drop} @drop=${drop}>
      <div class="spread">
        <b>${glyph(shelf.art(draft, name))} ${titled(name)}</b>
        ${button('Remove', remove, { class: 'small', label: `Remove ${name}` })}
      </div>
      ${form(
        draft,
        shelf.fields.map((field) => `${shelf.table}.${name}.${field}`),
        true,
      )}
      <div class="controls">
        ${entry('Shown as', look.name ?? '', (own) => draft.dress(name, { name: own }))}
        <label class="control long"
          ><span>Picture: choose one, or drop it here</span><input type="file" accept="image/*" @change=${choose}
        /></label>
        ${look.picture ? button('No picture', () => draft.dress(name, { picture: undefined }), { class: 'small' }) : nothing}
      </div>
    </div>`;
  }

  return (draft, refresh) => {
    const { own, fields } = draft.option(shelf.table) as GroupOption;
    const { noun, reserved, most } = own!;
    const names = draft.ownRows(shelf.table);
    const add = (): void => {
      const name = attempt(() => readOwnName(typed.trim(), noun, reserved));
      const taken = typeof name === 'string' && (name in fields || names.includes(name));
      fault =
        name instanceof GameError ? name.message : taken ? `There is a ${noun} called "${name}" already.` : undefined;
      if (!fault) {
        typed = '';
        draft.replace(shelf.add(draft, name as string));
      }
      refresh();
    };
    const onEnter = ({ key }: KeyboardEvent): unknown => key === 'Enter' && add();
    return html`<div class="card">
      <b>Your own ${noun}${noun === 'terrain' ? '' : 's'}</b>
      ${names.map((name) => piece(draft, refresh, name))}
      ${names.length ? html`<p class="muted">${shelf.note}</p>` : nothing}
      <div class="controls">
        <div class="long" @keydown=${onEnter}>
          ${entry(`A new ${noun}, such as ${shelf.example}`, typed, (text) => (typed = text))}
        </div>
        ${button(`Add the ${noun}`, names.length < most ? add : undefined)}
      </div>
      <div role="alert">${complaint(fault)}</div>
    </div>`;
  };
}

/** The first of the name's own letters, and then of the alphabet, that is not taken. */
export const freeLetter = (name: string, taken: string): string =>
  [...`${name}abcdefghijklmnopqrstuvwxyz`].find((letter) => !taken.includes(letter))!;
