import { CELL, placeTabStops } from './grid.js';

/** Keeps the focus inside a game whose controls come and go. It never takes it from the page, and never scrolls. */
export class FocusKeeper {
  private held: Element | null = null;
  /** Where the focus was when a sheet opened. */
  private opener: Element | null = null;
  private covered = false;

  before(root: ShadowRoot): void {
    this.held = root.activeElement;
  }

  after(root: ShadowRoot): void {
    placeTabStops(root);
    const find = (selector: string): HTMLElement | null => root.querySelector(selector);
    const sheet = find('.sheet');
    const [opened, closed] = [!!sheet && !this.covered, !sheet && this.covered];
    this.covered = !!sheet;
    if (opened) this.opener = this.held;
    if (!this.held) return;

    // The frame holds the focus while there is nothing to choose.
    const frame = find('.frame');
    const active = root.activeElement;
    if (active && active !== frame && !opened && !active.closest('[inert]')) return;
    // A listener of the page's may have moved the focus away on purpose.
    if (!active && document.activeElement !== document.body && !root.host.matches(':focus-within')) return;
    const back = closed && this.opener?.isConnected ? (this.opener as HTMLElement) : null;
    const next = sheet
      ? (find('.sheet [data-focus]') ?? sheet)
      : (back ??
        find('.stage [data-focus]:not([aria-disabled])') ??
        find(`.my-turn ${CELL}[tabindex="0"]`) ??
        find('.my-turn .controls button') ??
        frame);
    if (next !== active) next?.focus({ preventScroll: true });
    placeTabStops(root);
  }
}
