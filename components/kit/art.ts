import { svg as plainSvg, type SVGTemplateResult } from 'lit';
import { say, type Phrase } from '../../machines/lang/say.js';

const isPhrase = (value: unknown): value is Phrase =>
  !!value && typeof value === 'object' && 'key' in value && 'values' in value && !Array.isArray(value);

const said = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(said) : isPhrase(value) ? say(value) : value;

/** Lit's `svg`, which also puts a phrase into the language of the table that is being drawn. */
export const svg = (strings: TemplateStringsArray, ...values: unknown[]): SVGTemplateResult =>
  plainSvg(strings, ...values.map(said));
