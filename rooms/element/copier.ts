import { html, nothing } from 'lit';
import { WORDS } from '../shared/words.js';
import { button, type Drawn } from './controls.js';

/** Says whether it worked: a sandboxed frame refuses the clipboard, and a plain-http page has none. */
async function copyText(text: string): Promise<boolean> {
  // Chromium would log an error for the attempt.
  const { featurePolicy } = document as { featurePolicy?: { allowsFeature(name: string): boolean } };
  if (!navigator.clipboard || featurePolicy?.allowsFeature('clipboard-write') === false) return false;
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => false,
  );
}

/** Links with a button that copies each. Where the clipboard is refused, the link is selected instead. */
export class Copier {
  private last: { link: string; copied: boolean } | undefined;

  constructor(
    private readonly root: ParentNode,
    private readonly refresh: () => void,
  ) {}

  forget(): void {
    this.last = undefined;
  }

  field(label: string, link: string, { advice = '', main = '' } = {}): Drawn {
    const copied = this.last?.link === link ? this.last.copied : undefined;
    const look = main ? { class: 'primary', first: true } : { label: copied ? undefined : WORDS.copyOf({ label }) };
    const note = copied === false ? WORDS.copyByHand : advice;
    return html`<div class="link ${main && 'main'}">
      <label>
        <span>${label}</span>
        <input
          type="text"
          readonly
          .value=${link}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        />
      </label>
      ${button(copied ? WORDS.copied : main || WORDS.copy, () => this.copy(link), look)}
      <p class="muted" role="status">${note || nothing}</p>
    </div>`;
  }

  private async copy(link: string): Promise<void> {
    const copied = await copyText(link);
    if (!copied) [...this.root.querySelectorAll('input')].find(({ value }) => value === link)?.focus();
    this.last = { link, copied };
    this.refresh();
  }
}
