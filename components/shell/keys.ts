import { CELL, cellAfter, placeTabStops } from './grid.js';

/** Hears the keys of the focused game. Those that it uses reach nobody else, on their way down or up. */
export class Keys {
  private readonly used = new Set<string>();

  /** `shortcut` gets a key that no control took, and says whether it used it. */
  constructor(private readonly shortcut: (key: string) => boolean) {}

  handleEvent(event: KeyboardEvent): void {
    if (event.type === 'keydown') this.used[this.press(event) ? 'add' : 'delete'](event.code);
    if (this.used.has(event.code)) event.stopPropagation();
  }

  private press(event: KeyboardEvent): boolean {
    const { key } = event;
    const target = event.target as HTMLElement;
    if (key === 'Tab') return false;
    // To the page a field in a shadow root is no field, and it would take typing for shortcuts.
    if (key !== 'Escape' && target.matches('input, select, textarea')) return true;
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const activates = key === 'Enter' || key === ' ';
    if (activates && target.matches('button, summary, a')) return true;

    const cell = target.closest<HTMLElement>(CELL);
    const next = cell && cellAfter(cell, key);
    if (next) {
      next.focus({ preventScroll: true });
      placeTabStops(next.getRootNode() as ShadowRoot);
    } else if (cell && activates) {
      cell.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    } else if (
      !this.shortcut(key.length === 1 ? key.toLowerCase() : key) &&
      !(key === ' ' && target.matches('.frame'))
    ) {
      return false;
    }
    event.preventDefault();
    return true;
  }
}
