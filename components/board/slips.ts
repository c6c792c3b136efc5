/** A repeated tap or a held key never acts on a control that has just taken the place of another. */
import { html, type TemplateResult } from 'lit';

/** A second press within this many milliseconds may be a slip. */
const SLIP_MS = 400;

/** How far a second tap may stray, in CSS pixels. */
const FINGERTIP = 28;

const SHIELD_SIZE = 10;
const CONTROL = 'button, [role=gridcell], select, input, textarea, a';

/** Takes the taps on one spot for a moment. The guard places it. */
export const shield = (): TemplateResult =>
  html`<svg
    class="shield"
    width=${SHIELD_SIZE}
    height=${SHIELD_SIZE}
    aria-hidden="true"
    @mousedown=${(event: Event) => event.preventDefault()}
  >
    <circle />
  </svg>`;

interface Press {
  readonly at: number;
  readonly meaning: string;
}

function elementAt(root: DocumentOrShadowRoot, x: number, y: number): Element | null {
  const found = root.elementFromPoint(x, y);
  const inner = found?.shadowRoot && found.shadowRoot !== root ? elementAt(found.shadowRoot, x, y) : null;
  return inner ?? found;
}

export class SlipGuard {
  private tap: (Press & { readonly x: number; readonly y: number }) | undefined;
  private key: Press | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `step` differs whenever the same control would act for another person, or in another step of the game. */
  constructor(
    private readonly host: HTMLElement,
    private readonly step: () => string,
  ) {
    host.addEventListener('click', (event) => this.noteTap(event), { capture: true });
  }

  /** Whether this Enter or Space repeats one that was meant for something else. */
  isSlip(event: KeyboardEvent, control: Element): boolean {
    const { key } = this;
    const meaning = this.meaningOf(control);
    const again = event.repeat || (!!key && event.timeStamp - key.at < SLIP_MS);
    // A square's second press confirms its first, which a held key must not do.
    if (again && (key?.meaning !== meaning || (event.repeat && control.matches('[role=gridcell]')))) return true;
    this.key = { at: event.timeStamp, meaning };
    return false;
  }

  /** After another key, an Enter is a new thought. */
  forgetKey(): void {
    this.key = undefined;
  }

  /** Call it after each drawing. If something new is under the last tap, that spot goes dead for the rest of the moment. */
  check(): void {
    const { tap, host } = this;
    const left = tap ? tap.at + SLIP_MS - performance.now() : 0;
    if (!tap || left <= 0 || this.meaningOf(elementAt(host.ownerDocument, tap.x, tap.y)) === tap.meaning) return;
    const box = this.circle?.parentElement!.getBoundingClientRect();
    if (!box?.width) return;
    const scale = SHIELD_SIZE / box.width;
    this.lower();
    this.circle!.setAttribute('cx', `${(tap.x - box.x) * scale}`);
    this.circle!.setAttribute('cy', `${(tap.y - box.y) * scale}`);
    this.circle!.setAttribute('r', `${FINGERTIP * scale}`);
    this.timer = setTimeout(() => this.lower(), left);
  }

  lower(): void {
    clearTimeout(this.timer);
    this.tap = undefined;
    this.circle?.removeAttribute('r');
  }

  private get circle(): Element | null {
    return this.host.shadowRoot?.querySelector('.shield circle') ?? null;
  }

  private noteTap(event: MouseEvent): void {
    const target = event.composedPath()[0] as Element;
    // A click that the keyboard or a script made has no count.
    if (!event.detail || target === this.circle) return;
    this.tap = { at: performance.now(), x: event.clientX, y: event.clientY, meaning: this.meaningOf(target) };
  }

  /** A control is known by the start of its name. What follows, such as a price or a warning, may change. */
  private meaningOf(node: Element | null): string {
    const control = node?.closest(CONTROL);
    const name = control?.getAttribute('aria-label') ?? control?.textContent ?? '';
    return `${this.step()} ${name.trim().split(/[,.]/, 1)[0]}`;
  }
}
