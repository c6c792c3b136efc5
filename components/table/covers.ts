/** What a table draws over its parts: notices and sheets. */
import { html, nothing } from 'lit';
import type { GameTypes } from '../../machines/core/game.js';
import type { Notice } from '../../machines/table/seating.js';
import type { Drawn, Scene } from '../board/scene.js';
import { WORDS as BOARD_WORDS } from '../board/words.js';
import type { Sheet, Tableside } from '../modes/mode.js';
import { finishedKeys, remove } from '../storage/shelf.js';
import { isUsable } from '../storage/store.js';
import { button } from '../theme/button.js';
import { icon, ICONS } from '../theme/icons.js';
import { WORDS } from './words.js';

const closeButton = (close: () => void): Drawn =>
  button(icon(ICONS.close), close, { label: BOARD_WORDS.close, class: 'close' });

export const alertBar = (text: string, ...buttons: Drawn[]): Drawn =>
  html`<div class="notice">
    <p role="alert">${text}</p>
    ${buttons}
  </div>`;

/** Nothing is ever removed without the reader's word, and then only games that are over. */
function makeRoom<T extends GameTypes>(table: Tableside<T>): Drawn {
  const finished = finishedKeys();
  const run = (): void => {
    finished.forEach(remove);
    table.send({ type: 'retry' });
  };
  return finished.length ? button(WORDS.makeRoom({ games: finished.length }), run) : nothing;
}

export function noticeBar<T extends GameTypes>(table: Tableside<T>, notice: Notice): Drawn {
  const close = closeButton(() => table.send({ type: 'dismiss' }));
  switch (notice.kind) {
    case 'damaged':
      return alertBar(
        WORDS.damagedSave({ cause: notice.cause }),
        button(WORDS.copySave, () => table.copy(notice.save.text)),
        close,
      );
    case 'spare':
      return alertBar(
        WORDS.otherSave,
        button(WORDS.resume, () => table.send({ type: 'resume', save: notice.save })),
        close,
      );
    case 'unsaved':
      return isUsable() ? alertBar(WORDS.full, makeRoom(table), close) : alertBar(WORDS.notSaved, close);
    case 'bot':
    case 'link':
    case 'lineup':
      return alertBar(notice.cause, close);
  }
}

export const sheetOver = <T extends GameTypes>(table: Tableside<T>, sheet: Sheet<T>, scene: Scene<T>): Drawn =>
  html`<div class="veil">
    <div class="sheet" part="sheet" role="dialog" aria-label=${sheet.title} tabindex="0">
      <div class="heading"><b>${sheet.title}</b>${sheet.fixed ? nothing : closeButton(() => table.showSheet())}</div>
      ${sheet.body(scene)}
    </div>
  </div>`;
