import { html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { keepBooks } from '../../../../machines/barrel/desk/index.js';
import { decodeText } from '../../../../machines/core/decode.js';
import { attempt, GameError } from '../../../../machines/core/errors.js';
import { LIMITS } from '../../../../machines/core/limits.js';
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

/**
 * A box to paste a mailing list's announcements into, which gives the weekly report. Nothing leaves the page.
 *
 * @tagname zookeepor-desk
 */
export class ZookeeporDesk extends LitElement {
  static override styles = [themeStyles, styles];

  static override properties: PropertyDeclarations = { theme: {}, outcome: { state: true } };

  /** `auto` (the default) follows the reader's setting; `light` and `dark` do not. */
  declare theme?: 'auto' | 'light' | 'dark';
  declare private outcome?: Outcome;

  protected override render(): TemplateResult {
    const { report, status, error } = this.outcome ?? {};
    // What has been typed is never thrown away for the example.
    const blank = !this.hasUpdated || !this.field('list').value.trim();
    // The page's single-key shortcuts cannot tell that a field in a shadow root is being typed in.
    const keepKey = (event: KeyboardEvent): unknown => event.key.length === 1 && event.stopPropagation();
    return html`<div
      class="frame ${this.theme === 'light' || this.theme === 'dark' ? this.theme : ''}"
      part="frame"
      lang="en"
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
          @input=${() => (this.outcome = {})}
        ></textarea>
      </label>
      <div class="fields">
        <label
          >${WORDS.file}<input name="file" type="file" @change=${() => this.open(this.field('file').files?.[0])}
        /></label>
        <label
          >${WORDS.week}<input name="week" type="date" @change=${() => this.field('list').value && this.make()}
        /></label>
      </div>
      <div class="row">
        ${button(WORDS.make, () => this.make(), { primary: true })}
        ${report ? button(WORDS.copy, () => this.copy(report)) : button(WORDS.example, blank ? () => this.showExample() : undefined)}
        <p role="status" class="muted">${status}</p>
      </div>
      ${error ? html`<p role="alert">${error}</p>` : nothing}
      ${report ? html`<label>${WORDS.report}<textarea name="report" rows="22" readonly .value=${report}></textarea></label>` : nothing}
    </div>`;
  }

  private field(name: string): HTMLInputElement {
    return this.renderRoot.querySelector(`[name=${name}]`)!;
  }

  private make(): void {
    const kept = attempt(() => keepBooks(this.field('list').value, { week: this.field('week').value || undefined }));
    if (kept instanceof GameError) {
      this.outcome = { error: kept.message };
    } else {
      const { week, failed, unread } = kept.books;
      this.outcome = { report: kept.text, status: WORDS.summary(week, failed.length, unread.length) };
    }
  }

  private showExample(): void {
    this.field('list').value = EXAMPLE;
    this.make();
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
    this.make();
  }

  private async copy(report: string): Promise<void> {
    const copied = await copyText(report);
    if (!copied) this.field('report').select();
    this.outcome = { report, status: copied ? WORDS.copied : WORDS.copyByHand };
  }
}
