import { html } from 'lit';
import type { Drawn } from './scene.js';

/** A phrase marks its bold words as `*this*`, so that a translation can put them anywhere. */
export const emphasised = (text: string): Drawn =>
  text.split('*').map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));
