import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Room } from './session.js';

/** From this width the controls stand beside the board. */
const WIDE = 720;

export interface Watcher {
  /** The page has been parsed far enough, or the element's children have changed. */
  children(): void;
  fragment(): void;
  resting(resting: boolean): void;
}

/** Watches the page around an element: its size, its children, its address, and whether anyone can see it. */
export class Surroundings implements ReactiveController {
  /** No width until the layout has settled, so that the board, which is slow to draw, is drawn once. */
  room: Room = { width: 0, height: 0, wide: false };
  private readonly measured = new Set<Element>();
  private sizes: ResizeObserver | undefined;
  private leaving: AbortController | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly watcher: Watcher,
  ) {
    host.addController(this);
  }

  /** Another match may leave the board another room. */
  forget(): void {
    this.room = { ...this.room, width: 0 };
  }

  hostConnected(): void {
    const { host, watcher } = this;
    const { signal } = (this.leaving = new AbortController());
    let inView = false;
    const tell = (): void => watcher.resting(!inView || document.hidden);
    const sight = new IntersectionObserver((entries) => {
      inView = entries.at(-1)!.isIntersecting;
      tell();
    });
    const children = new MutationObserver(watcher.children);
    const sizes = (this.sizes = new ResizeObserver(() => this.measure()));
    sight.observe(host);
    children.observe(host, { childList: true, characterData: true, subtree: true, attributeFilter: ['slot'] });
    document.addEventListener('visibilitychange', tell, { signal });
    document.addEventListener('readystatechange', watcher.children, { signal });
    addEventListener('hashchange', watcher.fragment, { signal });
    signal.onabort = () => [sight, children, sizes].forEach((observer) => observer.disconnect());
    host.requestUpdate();
  }

  hostDisconnected(): void {
    this.leaving?.abort();
    this.sizes = undefined;
    this.measured.clear();
  }

  hostUpdated(): void {
    const board = this.host.shadowRoot!.querySelector('.board');
    if (board && this.sizes && !this.measured.has(board)) {
      this.measured.add(board);
      this.sizes.observe(board);
    }
    // Laying out a board takes as long as drawing it, so it waits for the frame, which is a task of its own.
    if (this.room.width) requestAnimationFrame(() => this.measure());
    else this.measure();
  }

  /** Layout sizes, which a host's CSS scaling does not change. */
  private measure(): void {
    const root = this.host.shadowRoot!;
    const board = root.querySelector('.board');
    const controls = root.querySelector('.controls');
    if (!board?.clientWidth || !controls) return;
    // Whatever scrolls must be within the keyboard's reach.
    if (controls.scrollHeight > controls.clientHeight) controls.setAttribute('tabindex', '0');
    else if (root.activeElement !== controls) controls.removeAttribute('tabindex');
    const wide = root.querySelector('.frame')!.clientWidth >= WIDE;
    const settled = this.room.width || wide === this.room.wide;
    const room = { width: settled ? board.clientWidth : 0, height: board.clientHeight, wide };
    if (JSON.stringify(room) === JSON.stringify(this.room)) return;
    this.room = room;
    queueMicrotask(() => this.host.requestUpdate());
  }
}
