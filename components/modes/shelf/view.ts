import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { attempt, GameError } from '../../../machines/core/errors.js';
import type { GameTypes } from '../../../machines/core/game.js';
import { manner, say, wording } from '../../../machines/lang/say.js';
import type { Drawn } from '../../board/scene.js';
import { download } from '../../storage/download.js';
import { remove, rename, shelfOf, type Shelved } from '../../storage/shelf.js';
import { exportShelf, importShelf, MOST_BYTES } from '../../storage/transfer.js';
import type { Kit } from '../../table/kit.js';
import { button } from '../../theme/button.js';
import { icon } from '../../theme/icons.js';
import { aboutImport, WORDS } from './words.js';

const PENCIL = 'm4 20 1-5L16 4l4 4L9 19zM14 6l4 4';
const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';

export interface ShelfHost<T extends GameTypes> {
  readonly kits: readonly Kit<T>[];
  /** The id of the game on the table. */
  current?(): string | undefined;
  open(game: Shelved): void;
  find(selector: string): Element | null | undefined;
  refresh(): void;
}

const nameOf = ({ title, summary }: Shelved): string =>
  title ?? (summary instanceof GameError ? WORDS.damaged : say(summary.names));

function detailsOf({ key, id, summary, time }: Shelved): string {
  if (summary instanceof GameError) return summary.message;
  const when =
    time &&
    new Date(time).toLocaleString(wording() ? manner().lang : undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const facts = [key.startsWith('post:') && WORDS.number({ id }), WORDS.moves({ count: summary.moves }), when];
  return `${summary.standing} ${facts.filter(Boolean).join(' · ')}`;
}

/** My games: the list, and what can be done with it. */
export class ShelfView<T extends GameTypes> {
  private renaming: { readonly key: string; title: string } | undefined;
  private news = '';
  /** Each puts a removed game back. */
  private readonly removals: (() => boolean)[] = [];

  constructor(private readonly host: ShelfHost<T>) {}

  render(): Drawn {
    const { host } = this;
    const games = shelfOf(host.kits, host.current?.());
    const section = ([kind, heading]: [string, string]): Drawn => {
      const own = games.filter((game) => game.kind === kind);
      if (!own.length) return nothing;
      return html`<b>${heading}</b>
        <ul aria-label=${heading}>
          ${own.map((game) => keyed(game.key, html`<li>${game.key === this.renaming?.key ? this.nameField() : this.row(game)}</li>`))}
        </ul>`;
    };
    const choose = (): void => (host.find('.shelf [type=file]') as HTMLInputElement).click();
    return html`<div class="shelf">
      <div class="row">
        <p role="status">${this.news}</p>
        ${this.removals.length ? button(WORDS.undo, () => this.putBack(), { class: 'undo' }) : nothing}
      </div>
      ${games.length ? Object.entries(WORDS.kinds).map(section) : html`<p class="muted">${WORDS.empty}</p>`}
      <div class="row">
        ${button(WORDS.export, () => this.export())}${button(WORDS.import, choose)}
        <input type="file" hidden @change=${(event: Event) => this.import(event.target as HTMLInputElement)} />
      </div>
    </div>`;
  }

  private row(game: Shelved): Drawn {
    const { key, title = '', summary, unsent } = game;
    const kit = this.host.kits.find(({ id }) => id === game.game)!;
    const name = nameOf(game);
    const face = html`${kit.logo()}<span>
        <span class="unseen">${say(kit.title)}: </span>${name}
        <span class="muted">${unsent ? html`<b class="unsent">${WORDS.unsent}</b> ` : nothing}${detailsOf(game)}</span>
      </span>`;
    const startRenaming = (): void => {
      this.renaming = { key, title };
      this.tell('', '.shelf [type=text]');
    };
    const removeIt = (): void => {
      this.removals.push(remove(key));
      this.tell(WORDS.removed({ name }), '.shelf .undo');
    };
    return [
      button(face, summary instanceof GameError ? undefined : () => this.host.open(game)),
      button(icon(PENCIL), startRenaming, { label: WORDS.rename({ name }), class: 'quiet' }),
      button(icon(BIN), removeIt, { label: WORDS.remove({ name }), class: 'quiet' }),
    ];
  }

  /** The name is stored as it is typed, so there is nothing to lose by leaving. */
  private nameField(): Drawn {
    const renaming = this.renaming!;
    const type = (event: Event): void => {
      renaming.title = (event.target as HTMLInputElement).value;
      if (!rename(renaming.key, renaming.title.trim())) this.tell(WORDS.noRoom);
    };
    const finish = (): void => {
      this.renaming = undefined;
      this.tell('');
    };
    const key = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter') return;
      event.preventDefault();
      finish();
    };
    return html`<input
        type="text"
        maxlength="60"
        aria-label=${WORDS.newName}
        .value=${renaming.title}
        @input=${type}
        @keydown=${key}
      />
      ${button(WORDS.save, finish)}`;
  }

  private putBack(): void {
    const restored = this.removals.at(-1)!();
    if (restored) this.removals.pop();
    this.tell(restored ? '' : WORDS.noRoom);
  }

  private export(): void {
    download('monkey-games.json', 'application/json', exportShelf());
    this.tell(WORDS.exported);
  }

  private async import(field: HTMLInputElement): Promise<void> {
    const [file] = field.files ?? [];
    if (!file) return;
    const text = file.size > MOST_BYTES ? undefined : await file.text();
    // So that the same file can be chosen again.
    field.value = '';
    const count = text === undefined ? text : attempt(() => importShelf(text));
    this.tell(!count ? WORDS.tooLarge : count instanceof GameError ? count.message : aboutImport(count));
  }

  /** `next` takes the focus once it is drawn. */
  private tell(news: string, next?: string): void {
    this.news = news;
    this.host.refresh();
    if (next) queueMicrotask(() => (this.host.find(next) as HTMLElement | undefined)?.focus());
  }
}
