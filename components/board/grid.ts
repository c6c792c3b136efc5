/** One tab stop and the arrow keys, for any board that is marked up as a grid. */

type Cell = HTMLElement | SVGElement;

export const CELL = '[role=gridcell]';

const STEPS: Readonly<Record<string, readonly [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const cellsOf = (parent: Element): Cell[] => [...parent.querySelectorAll<Cell>(CELL)];

/** A row with gaps says where its cells stand. */
const columnOf = (cell: Cell, row: Cell[]): number =>
  Number(cell.getAttribute('aria-colindex') ?? row.indexOf(cell) + 1);

/** The cell that a key leads to: the same one at an edge, and nothing for a key that does not walk. */
export function cellAfter(cell: Cell, key: string): Cell | undefined {
  const grid = cell.closest('[role=grid]')!;
  const rows = [...grid.querySelectorAll('[role=row]')].map(cellsOf).filter((row) => row.length);
  const index = rows.findIndex((row) => row.includes(cell));
  const row = rows[index]!;
  if (key === 'Home' || key === 'End') return row.at(key === 'Home' ? 0 : -1);
  const step = STEPS[key];
  if (!step) return undefined;
  const [along, between] = grid.hasAttribute('data-transposed') ? [step[1], step[0]] : step;
  if (along) return row[row.indexOf(cell) + along] ?? cell;
  const next = rows[index + between] ?? row;
  const distance = (other: Cell): number => Math.abs(columnOf(other, next) - columnOf(cell, row));
  return next.reduce((best, other) => (distance(other) < distance(best) ? other : best));
}

/** Leaves each grid one tab stop: the focused cell, or else its home. */
export function placeTabStops(root: ShadowRoot): void {
  for (const grid of root.querySelectorAll('[role=grid]')) {
    const cells = cellsOf(grid);
    const stop =
      cells.find((cell) => cell === root.activeElement) ??
      cells.find((cell) => cell.hasAttribute('data-home')) ??
      cells[0];
    for (const cell of cells) {
      const wanted = cell === stop ? '0' : '-1';
      if (cell.getAttribute('tabindex') !== wanted) cell.setAttribute('tabindex', wanted);
    }
  }
}
