import { findIn } from './focus.js';
import type { Size } from './scene.js';

/** From this width the controls stand beside the board. */
const WIDE = 720;

/** Measures the space for a board, in layout sizes, which a host's CSS scaling does not change. */
export class Gauge {
  /** No width until the board's box is on the page, so that the board, which is slow to draw, is drawn once. */
  size: Size = { width: 0, height: 0, wide: false };
  private observer: ResizeObserver | undefined;
  private board: Element | undefined;
  private frame = 0;

  constructor(
    private readonly host: HTMLElement,
    private readonly roots: () => readonly ShadowRoot[],
    private readonly changed: () => void,
  ) {}

  connect(): void {
    const { ResizeObserver } = this.host.ownerDocument.defaultView ?? window;
    this.observer = new ResizeObserver(() => this.measure());
    this.observer.observe(this.host);
  }

  disconnect(): void {
    this.observer?.disconnect();
    cancelAnimationFrame(this.frame);
    this.observer = this.board = undefined;
  }

  /** Another game may leave the board another space. */
  forget(): void {
    this.size = { width: 0, height: 0, wide: this.wide };
  }

  /** Call it after each drawing. */
  check(): void {
    const board = findIn(this.roots(), '.board');
    if (board !== this.board) {
      if (this.board) this.observer?.unobserve(this.board);
      if (board) this.observer?.observe(board);
      this.board = board;
    }
    cancelAnimationFrame(this.frame);
    // Laying out a board takes as long as drawing it, so it waits for the frame, which is a task of its own.
    if (this.size.width) this.frame = requestAnimationFrame(() => this.measure());
    else this.measure();
  }

  /** A whole element's frame is wider than the element while it fills the screen. */
  private get wide(): boolean {
    return (this.host.shadowRoot?.querySelector('.whole') ?? this.host).clientWidth >= WIDE;
  }

  private measure(): void {
    const { board, wide, size } = this;
    if (!this.host.clientWidth && !board?.clientWidth) return;
    const controls = findIn(this.roots(), '.controls');
    // Whatever scrolls must be within the keyboard's reach.
    if (controls && controls.scrollHeight > controls.clientHeight) controls.setAttribute('tabindex', '0');
    else if (!controls?.matches(':focus')) controls?.removeAttribute('tabindex');
    const settled = size.width || wide === size.wide;
    const width = (settled && board?.clientWidth) || 0;
    const height = board?.clientHeight ?? 0;
    if (width === size.width && height === size.height && wide === size.wide) return;
    this.size = { width, height, wide };
    queueMicrotask(this.changed);
  }
}
