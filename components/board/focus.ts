import { CELL, placeTabStops } from './grid.js';

/** The first match of a selector in any of these trees. */
export const findIn = (roots: readonly ShadowRoot[], selector: string): HTMLElement | undefined =>
  roots.map((root) => root.querySelector<HTMLElement>(selector)).find(Boolean) ?? undefined;

const activeIn = (roots: readonly ShadowRoot[]): Element | undefined =>
  roots.map(({ activeElement }) => activeElement).find(Boolean) ?? undefined;

/**
 * Keeps the focus inside a game whose controls come and go, in however many trees its parts are. It never takes the
 * focus from the page, and never scrolls.
 */
export class FocusKeeper {
  private held: Element | undefined;
  /** The frame around what held the focus. It holds that itself while there is nothing to choose. */
  private frame: HTMLElement | undefined;
  /** Where the focus was when a sheet opened. */
  private opener: Element | undefined;
  private covered = false;

  constructor(private readonly host: HTMLElement) {}

  before(roots: readonly ShadowRoot[]): void {
    this.held = activeIn(roots);
    this.frame = this.held?.closest<HTMLElement>('.frame') ?? undefined;
  }

  after(roots: readonly ShadowRoot[]): void {
    roots.forEach(placeTabStops);
    const find = (selector: string): HTMLElement | undefined => findIn(roots, selector);
    const sheet = find('.sheet');
    const opened = !!sheet && !this.covered;
    const closed = !sheet && this.covered;
    this.covered = !!sheet;
    if (opened) this.opener = this.held;
    if (!this.held) return;

    const active = activeIn(roots);
    if (active && !active.matches('.frame') && !opened && !active.closest('[inert]')) return;
    // A listener of the page's may have moved the focus away on purpose.
    const { activeElement, body } = this.host.ownerDocument;
    if (!active && activeElement !== body && !this.host.matches(':focus-within')) return;
    const back = closed && this.opener?.isConnected ? (this.opener as HTMLElement) : undefined;
    const next = sheet
      ? (find('.sheet [data-focus]') ?? sheet)
      : (back ??
        find(':is(.controls, .bar) [data-focus]:not([aria-disabled])') ??
        find(`.my-turn ${CELL}[tabindex="0"]`) ??
        find('.my-turn .controls button') ??
        this.frame);
    if (next !== active) next?.focus({ preventScroll: true });
    roots.forEach(placeTabStops);
  }
}
