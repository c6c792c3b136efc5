/** Keeps a page's named fields in its tab, so that a reload, or leaving and coming back, loses none of them. */
import * as v from 'valibot';
import { parsed, readStored, store } from '../../../components/storage/store.js';

type Field = HTMLInputElement | HTMLSelectElement | HTMLDetailsElement;

const VALUES = v.record(v.string(), v.union([v.string(), v.boolean()]));

const isTicked = (field: Field): field is HTMLInputElement => field.matches('[type=radio], [type=checkbox]');

const keyOf = (field: Field): string => (isTicked(field) ? `${field.name}=${field.value}` : field.name || field.id);

const propertyOf = (field: Field): 'checked' | 'open' | 'value' =>
  isTicked(field) ? 'checked' : field instanceof HTMLDetailsElement ? 'open' : 'value';

export function keptForms(name: string, forms: readonly HTMLFormElement[]): { keep(): void; restore(): void } {
  const fields = forms.flatMap((form) => [...form.querySelectorAll<Field>('[name], details[id]')]);
  return {
    keep() {
      const values = fields.map((field) => [keyOf(field), Reflect.get(field, propertyOf(field))]);
      store(name, JSON.stringify(Object.fromEntries(values)), 'sessionStorage');
    },
    restore() {
      const values = parsed(VALUES, readStored(name, 'sessionStorage')) ?? {};
      for (const field of fields) {
        const value = values[keyOf(field)];
        if (value !== undefined) Reflect.set(field, propertyOf(field), value);
      }
    },
  };
}
