/** Writes the boards' own templates out as XML, with no DOM. */
import { nothing, type TemplateResult } from 'lit';
import { isTemplateResult } from 'lit/directive-helpers.js';
import { GameError } from '../../machines/core/errors.js';

/** XML has no way at all to write some characters. */
export const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A template's own line breaks are dropped, as they are in the built scripts. */
const tightened = (text: string): string => text.replace(/\s+/g, ' ').replace(/ (?=\/?>)/g, '');

const written = ({ strings, values }: TemplateResult): string =>
  strings
    .map((text, index) => {
      const value = markup(values[index]);
      return tightened(text) + (text.endsWith('=') ? `"${value}"` : value);
    })
    .join('');

export function markup(drawn: unknown): string {
  if (drawn === nothing || drawn === undefined || drawn === null) return '';
  if (Array.isArray(drawn)) return drawn.map(markup).join('');
  if (isTemplateResult(drawn)) return written(drawn as TemplateResult);
  if (typeof drawn === 'string' || typeof drawn === 'number') return escaped(`${drawn}`);
  throw new GameError('A still picture can hold only templates, lists, text and numbers.');
}
