import { html } from 'lit';
import type { GameTypes } from '../../../machines/core/game.js';
import type { Drawn } from '../../board/scene.js';
import { button } from '../../theme/button.js';
import type { PostDesk } from './desk.js';
import { WORDS } from './words.js';

export const complaintOf = (complaint: string | undefined): Drawn =>
  complaint && html`<p class="complaint" role="alert">${complaint}</p>`;

/** Opens what is pasted at once. The pasted markup has a link's address, where a forum has shortened its text. */
export function pasteBox<T extends GameTypes>(desk: PostDesk<T>): Drawn {
  const paste = (event: ClipboardEvent): void => {
    event.preventDefault();
    desk.receive(event.clipboardData!.getData('text/plain'), event.clipboardData!.getData('text/html'));
  };
  const open = (): void => {
    const area = (desk.table.find('.sheet .paste textarea') ??
      desk.table.find('.paste textarea')) as HTMLTextAreaElement;
    const { value } = area;
    area.value = '';
    desk.receive(value);
  };
  return html`${complaintOf(desk.complaint)}
    <div class="paste">
      <textarea rows="2" aria-label=${WORDS.pasteHere} placeholder=${WORDS.pasteHere} @paste=${paste}></textarea>
      ${button(WORDS.open, open)}
    </div>`;
}
