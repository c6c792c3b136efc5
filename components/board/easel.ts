import type { Mark } from './marks.js';

const placeAt = (event: Event): string | undefined =>
  (event.composedPath()[0] as Element).closest?.<HTMLElement>('[data-place]')?.dataset.place;

/**
 * Takes a board's taps for drawing marks. Two places make an arrow, and one place twice a ring, by pointer or keyboard.
 * A mouse may also drag an arrow. It is the listener for `click`, `pointerdown` and `pointerup`.
 */
export class Easel {
  /** It hears a tap before the square does. */
  readonly capture = true;
  /** Where an arrow has been begun. */
  from: string | undefined;
  private pressed: string | undefined;

  constructor(
    private readonly draw: (mark: Mark) => void,
    private readonly changed: () => void,
  ) {}

  handleEvent(event: Event): void {
    const place = placeAt(event);
    if (event.type === 'pointerdown') this.pressed = place;
    if (!place) return;
    if (event.type === 'pointerup' && this.pressed && this.pressed !== place) this.finish(this.pressed, place);
    if (event.type !== 'click') return;
    event.stopPropagation();
    if (this.from) this.finish(this.from, place);
    else this.from = place;
    this.changed();
  }

  private finish(from: string, to: string): void {
    this.from = this.pressed = undefined;
    this.draw(from === to ? { from } : { from, to });
  }
}
