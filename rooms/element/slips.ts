/** Milliseconds and pixels within which a second press is a slip of the first. */
const SOON = 400;
const NEAR = 24;

const inBoard = (event: Event): boolean =>
  event.composedPath().some((node) => node instanceof Element && node.classList.contains('board-place'));

/**
 * A double tap or a held key must not press whatever has taken the first control's place, and what is typed into a room
 * is not for the host page's shortcuts. The board looks after its own.
 */
export function guardAgainstSlips(root: ShadowRoot): void {
  let last: { control: Element; x: number; y: number; at: number } | undefined;
  const press = (event: Event): void => {
    const { clientX: x, clientY: y, timeStamp: at, detail } = event as MouseEvent;
    const control = (event.target as Element).closest('button');
    const again = last && detail && at - last.at < SOON && Math.hypot(x - last.x, y - last.y) < NEAR;
    if (again && control !== last!.control) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = control && !inBoard(event) ? { control, x, y, at } : undefined;
    }
  };
  const key = (event: Event): void => {
    const { key: name, repeat } = event as KeyboardEvent;
    if (inBoard(event)) return;
    if (repeat && name === 'Enter') event.preventDefault();
    if (name !== 'Tab') event.stopPropagation();
  };
  root.addEventListener('click', press, { capture: true });
  for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, key);
}
