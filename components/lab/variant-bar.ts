/** The list of the designer's variants, and what can be done with it. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { decodeText } from '../../machines/core/decode.js';
import { attempt, GameError } from '../../machines/core/errors.js';
import { aboutImport, WORDS } from '../modes/shelf/words.js';
import { download } from '../storage/download.js';
import { exportShelf, importShelf, MOST_BYTES } from '../storage/transfer.js';
import { button } from '../theme/button.js';
import { valueOf } from './controls.js';
import type { Portfolio } from './portfolio.js';

async function importFile(portfolio: Portfolio, field: HTMLInputElement): Promise<void> {
  const [file] = field.files ?? [];
  if (!file) return;
  const bytes = file.size > MOST_BYTES ? undefined : await file.arrayBuffer();
  // So that the same file can be chosen again.
  field.value = '';
  const count = bytes && attempt(() => importShelf(decodeText(new Uint8Array(bytes))));
  portfolio.tell(!count ? WORDS.tooLarge : count instanceof GameError ? count.message : aboutImport(count));
}

function transfer(portfolio: Portfolio): TemplateResult {
  const exportAll = (): void => {
    download('monkey-games.json', 'application/json', exportShelf());
    portfolio.tell(WORDS.exported);
  };
  const choose = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  return html`${button(WORDS.export, exportAll)}
    <button type="button" part="button" @click=${choose}>${WORDS.import}</button>
    <input type="file" hidden @change=${(event: Event) => importFile(portfolio, event.target as HTMLInputElement)} />`;
}

function management(portfolio: Portfolio): TemplateResult {
  const { bench } = portfolio;
  return html`<div class="row manage">
    <label
      >Name
      <input
        type="text"
        maxlength="60"
        .value=${live(bench.title)}
        @input=${(event: Event) => bench.rename(valueOf(event))}
    /></label>
    ${button('Copy', () => portfolio.duplicate(), { label: 'Copy this variant' })}
    ${button('Remove', () => portfolio.remove(), { label: 'Remove this variant' })}
    ${bench.saveName ? transfer(portfolio) : nothing}
  </div>`;
}

export function variantBar(portfolio: Portfolio): TemplateResult {
  const { managing, removed, news, host } = portfolio;
  const toggle = (): void => {
    portfolio.managing = !managing;
    portfolio.tell('');
  };
  const restore = (): void => {
    portfolio.restore();
    host.reveal('.variants select');
  };
  const undoable = managing && removed !== undefined;
  return html`<div class="variants">
    <div class="row pick">
      <select aria-label="My variants" @change=${(event: Event) => portfolio.open(valueOf(event))}>
        ${repeat(
          portfolio.list(),
          ([id]) => id,
          ([id, name]) => html`<option value=${id} .selected=${live(id === portfolio.id)}>${name}</option>`,
        )}
      </select>
      ${button('New', () => portfolio.add(), { label: 'New variant' })}
      <button type="button" part="button" aria-expanded=${managing} @click=${toggle}>Manage</button>
    </div>
    ${managing ? management(portfolio) : nothing}
    <div class="row news">
      <p class="muted" role="status">${undoable ? WORDS.removed({ name: removed || 'Untitled' }) : ''} ${news}</p>
      ${undoable ? button('Undo', restore, { class: 'small', label: 'Undo the removal' }) : nothing}
    </div>
  </div>`;
}
