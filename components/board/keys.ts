import { CELL, cellAfter, placeTabStops } from './grid.js';
import type { SlipGuard } from './slips.js';

const SLIDER_KEYS = /^(Arrow|Page|Home|End)/;

/** A letter in lower case. On a layout with no Latin letters, it is the one that the key has on a Latin layout. */
export function keyName({ key, code }: KeyboardEvent): string {
  if (key.length > 1) return key;
  const latin = /[ -~]/.test(key) ? undefined : /^Key([A-Z])$/.exec(code)?.[1];
  return (latin ?? key).toLowerCase();
}

/** Hears the keys of the focused game. Those that it uses reach nobody else, on their way down or up. */
export class Keys {
  private readonly used = new Set<string>();
  /** A button answers Space when the key comes up. */
  private slipped = false;

  /** `shortcut` gets a key that no control took, and says whether it used it. */
  constructor(
    private readonly shortcut: (key: string, held: boolean) => boolean,
    private readonly slips?: SlipGuard,
  ) {}

  handleEvent(event: KeyboardEvent): void {
    if (event.type === 'keydown') {
      if (this.press(event)) this.used.add(event.code);
      else this.used.delete(event.code);
    }
    if (event.type === 'keyup' && this.slipped) event.preventDefault();
    if (this.used.has(event.code)) event.stopPropagation();
  }

  private press(event: KeyboardEvent): boolean {
    const key = keyName(event);
    const target = event.target as HTMLElement;
    const activates = key === 'Enter' || key === ' ';
    if (!activates) this.slips?.forgetKey();
    if (!event.repeat) this.slipped = false;
    if (key === 'Tab') return false;
    const slider = target.matches('[type=range]');
    // To the page a field in a shadow root is no field, and it would take typing for shortcuts.
    if (slider ? SLIDER_KEYS.test(key) : key !== 'Escape' && target.matches('input, select, textarea')) return true;
    if (event.ctrlKey || event.metaKey || event.altKey) return false;

    const cell = target.closest<HTMLElement>(CELL);
    const confirm = slider && key === 'Enter' ? target.closest('.controls')?.querySelector('[data-focus]') : undefined;
    const control = activates ? (confirm ?? cell ?? target.closest('button, summary, a')) : null;
    if (control) return this.activate(event, control);

    const next = cell && cellAfter(cell, key);
    if (next) {
      next.focus({ preventScroll: true });
      placeTabStops(next.getRootNode() as ShadowRoot);
    } else if (!this.shortcut(key, event.repeat) && !(key === ' ' && target.matches('.frame'))) {
      return false;
    }
    event.preventDefault();
    return true;
  }

  private activate(event: KeyboardEvent, control: Element): true {
    const slip = !!this.slips?.isSlip(event, control);
    const native = control === event.target && !control.matches(CELL);
    if (!event.repeat) this.slipped = slip;
    if (slip || !native) event.preventDefault();
    if (!slip && !native) control.dispatchEvent(new MouseEvent('click', { bubbles: true, composed: true }));
    return true;
  }
}
