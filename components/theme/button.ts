import { html, nothing, type TemplateResult } from 'lit';

export interface ButtonLook {
  /** The one thing most worth doing. It also takes the focus when the focused control goes. */
  readonly primary?: boolean;
  /** It takes the focus in that way without being primary. */
  readonly focus?: boolean;
  readonly pressed?: boolean;
  /** Its name, where what it shows is not enough. It begins with the words that show, for those who steer by voice. */
  readonly label?: string;
  readonly class?: string;
}

/** Without `run` the button is dimmed, but can keep the focus. */
export function button(content: unknown, run: (() => unknown) | undefined, look: ButtonLook = {}): TemplateResult {
  return html`<button
    type="button"
    part="button"
    class="${look.primary ? 'primary ' : ''}${look.class ?? ''}"
    ?data-focus=${look.primary || look.focus}
    aria-pressed=${look.pressed ?? nothing}
    aria-disabled=${run ? nothing : 'true'}
    @click=${() => run?.()}
  >
    ${look.label ? html`<span class="unseen">${look.label}</span><span class="face" aria-hidden="true">${content}</span>` : content}
  </button>`;
}
