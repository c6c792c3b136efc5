import { html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { keepBooks } from '../../../../machines/barrel/desk/index.js';
import { decodeText } from '../../../../machines/core/decode.js';
import { attempt, GameError } from '../../../../machines/core/errors.js';
import { LIMITS } from '../../../../machines/core/limits.js';
import { DeskLists } from '../../../storage/desk-lists.js';
import { adoptStyles } from '../../../theme/adopt.js';
import { button } from '../../../theme/button.js';
import { copyText } from '../../../table/copy.js';
import { themeStyles } from '../../../theme/styles.js';
import { styles } from './styles.js';
import { EXAMPLE, WORDS } from './words.js';

interface Outcome {
  readonly report?: string;
  readonly status?: string;
  readonly error?: string;
}

function outcomeOf(list: string, day: string): Outcome {
  const kept = attempt(() => keepBooks(list, { week: day || undefined }));
  if (kept instanceof GameError) return { error: kept.message };
  const { week, failed, unread } = kept.books;
  return { report: kept.text, status: WORDS.summary(week, failed.length, unread.length) };
}

/**
 * A box to paste a mailing list's announcements into, which gives the weekly report. The list is kept in the
 * browser, and nothing leaves it.
 *
 * @tagname zookeepor-desk
 */
export class ZookeeporDesk extends LitElement {
  static override properties: PropertyDeclarations = { theme: {}, outcome: { state: true } };

  /** `auto` (the default) follows the reader's setting; `light` and `dark` do not. */
  declare theme?: 'auto' | 'light' | 'dark';
  declare private outcome?: Outcome;

  #lists: DeskLists | undefined;
  #unsaved = false;

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this.shadowRoot!, [themeStyles, styles]);
    if (this.#lists) return;
    this.#lists = new DeskLists();
    this.showPapers();
  }

  protected override render(): TemplateResult {
    const { report, status, error } = this.outcome ?? {};
    const { list, week } = this.#lists!.papers;
    // What has been typed is never thrown away for the example.
    const blank = !list.trim();
    // The page's single-key shortcuts cannot tell that a field in a shadow root is being typed in.
    const keepKey = (event: KeyboardEvent): unknown => event.key.length === 1 && event.stopPropagation();
    return html`<div
      class="frame ${this.theme === 'light' || this.theme === 'dark' ? this.theme : ''}"
      part="frame"
      lang="en"
      dir="ltr"
      @keydown=${keepKey}
      @dragover=${(event: DragEvent) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
      @drop=${this.drop}
    >
      <label>
        ${WORDS.list}
        <textarea
          name="list"
          rows="8"
          wrap="off"
          spellcheck="false"
          placeholder=${EXAMPLE}
          .value=${live(list)}
          @input=${() => this.take(false)}
        ></textarea>
      </label>
      <div class="fields">
        <label
          >${WORDS.file}<input name="file" type="file" @change=${() => this.open(this.field('file').files?.[0])}
        /></label>
        <label>${WORDS.week}<input name="week" type="date" .value=${week} @change=${() => this.take(!blank)} /></label>
        ${this.otherLists()}
      </div>
      <div class="row">
        ${button(WORDS.make, () => this.take(true), { primary: true })}
        ${report ? button(WORDS.copy, () => this.copy(report)) : button(WORDS.example, blank ? () => this.showExample() : undefined)}
        <p role="status" class="muted">${status}</p>
      </div>
      ${this.#unsaved ? html`<p role="alert">${WORDS.unsaved}</p>` : nothing}
      ${error ? html`<p role="alert">${error}</p>` : nothing}
      ${report ? html`<label>${WORDS.report}<textarea name="report" rows="22" readonly .value=${report}></textarea></label>` : nothing}
    </div>`;
  }

  private field(name: string): HTMLInputElement {
    return this.renderRoot.querySelector(`[name=${name}]`)!;
  }

  private otherLists(): unknown {
    const lists = this.#lists!;
    const others = lists.others();
    if (!others.length) return nothing;
    const open = ({ target }: Event): void => {
      const select = target as HTMLSelectElement;
      lists.open(others[select.selectedIndex - 1]!);
      select.selectedIndex = 0;
      this.showPapers();
    };
    return html`<label
      >${WORDS.others}<select @change=${open}>
        <option>${WORDS.choose}</option>
        ${others.map(({ time, papers }) => html`<option>${WORDS.kept(time, papers.list)}</option>`)}
      </select></label
    >`;
  }

  /** Keeps what the fields hold, and shows its report if that is asked for. */
  private take(reported: boolean): void {
    this.#unsaved = !this.#lists!.write({ list: this.field('list').value, week: this.field('week').value, reported });
    this.showPapers();
  }

  private showPapers(): void {
    const { list, week, reported } = this.#lists!.papers;
    this.outcome = reported ? outcomeOf(list, week) : {};
  }

  private showExample(): void {
    this.field('list').value = EXAMPLE;
    this.take(true);
  }

  private drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    void this.open(file);
  }

  private async open(file: File | undefined): Promise<void> {
    if (!file) return;
    const tooLong = file.size > 4 * LIMITS.recordLength;
    const bytes = tooLong ? undefined : await file.arrayBuffer().catch(() => undefined);
    // So that choosing the same file again, once it has been mended, reads it again.
    this.field('file').value = '';
    if (!bytes) {
      this.outcome = { error: tooLong ? WORDS.tooLong(file.name, LIMITS.recordLength) : WORDS.unreadable(file.name) };
      return;
    }
    this.field('list').value = decodeText(new Uint8Array(bytes));
    this.take(true);
  }

  private async copy(report: string): Promise<void> {
    const copied = await copyText(report);
    if (!copied) this.field('report').select();
    this.outcome = { report, status: copied ? WORDS.copied : WORDS.copyByHand };
  }
}
