import { html } from 'lit';
import type { GameTypes } from '../../../machines/core/game.js';
import type { Drawn } from '../board.js';
import { button } from '../button.js';
import type { PostMode } from './mode.js';
import { WORDS } from './words.js';

export const complaintOf = (complaint: string | undefined): Drawn =>
  complaint && html`<p class="complaint" role="alert">${complaint}</p>`;

/** Opens what is pasted at once. The pasted markup has a link's address, where a forum has shortened its text. */
export function pasteBox<T extends GameTypes>(mode: PostMode<T>): Drawn {
  const paste = (event: ClipboardEvent): void => {
    event.preventDefault();
    mode.receive(...['text/plain', 'text/html'].map((type) => event.clipboardData!.getData(type)));
  };
  const open = (): void => {
    const area = [...mode.session.stage.root.querySelectorAll<HTMLTextAreaElement>('.paste textarea')].at(-1)!;
    const { value } = area;
    area.value = '';
    mode.receive(value);
  };
  return html`${complaintOf(mode.complaint)}
    <div class="paste">
      <textarea rows="2" aria-label=${WORDS.pasteHere} placeholder=${WORDS.pasteHere} @paste=${paste}></textarea>
      ${button(WORDS.open, open)}
    </div>`;
}
