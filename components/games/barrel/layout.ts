/** Where things stand, in CSS pixels. */

export interface Spot {
  /** Of its top centre. */
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Layout {
  /** Rows of spots: one for each barrel, and then the place for a new one. */
  readonly barrels: readonly Spot[][];
  readonly players: readonly Spot[][];
  /** A player's mat is this wide before it is scaled. */
  readonly matWidth: number;
  /** Where the deck meets the sea, and where the mats begin. */
  readonly horizon: number;
  readonly matsTop: number;
}

/** A barrel with its flag and its plate. */
export const BARREL = { width: 112, height: 162 };
export const MAT_HEIGHT = 88;
const CALENDAR = 36;

function rowsOf(
  count: number,
  columns: number,
  centre: number,
  top: number,
  size: typeof BARREL,
  scale: number,
): Spot[][] {
  return Array.from({ length: Math.ceil(count / columns) }, (_, row) => {
    const length = Math.min(columns, count - row * columns);
    return Array.from({ length }, (_, column) => ({
      x: centre + (column - (length - 1) / 2) * size.width * scale,
      y: top + row * size.height * scale,
      scale,
    }));
  });
}

/** The number of columns that lets things of one size be drawn largest in a room. */
function bestFit(
  count: number,
  size: typeof BARREL,
  width: number,
  height: number,
  most: number,
): { columns: number; scale: number } {
  let best = { columns: 1, scale: 0.01 };
  for (let columns = count; columns; columns--) {
    const scale = Math.min(most, width / columns / size.width, height / Math.ceil(count / columns) / size.height);
    if (scale > best.scale) best = { columns, scale };
  }
  return best;
}

export function layOut(width: number, height: number, barrels: number, players: number): Layout {
  const room = width - 4;
  const mats = bestFit(
    players,
    { width: 70, height: MAT_HEIGHT },
    room,
    height / 2,
    Math.max(1, Math.min(1.4, height / 370, room / players / 125)),
  );
  const matWidth = Math.min(170, room / mats.columns / mats.scale);
  const matsTop = height - 2 - Math.ceil(players / mats.columns) * MAT_HEIGHT * mats.scale;
  const { columns, scale } = bestFit(barrels, BARREL, room, matsTop - CALENDAR, 2.1);
  const top = (matsTop + CALENDAR - Math.ceil(barrels / columns) * BARREL.height * scale) / 2;
  return {
    barrels: rowsOf(barrels, columns, width / 2, top, BARREL, scale),
    players: rowsOf(players, mats.columns, width / 2, matsTop, { width: matWidth, height: MAT_HEIGHT }, mats.scale),
    matWidth,
    horizon: top + 112 * scale,
    matsTop,
  };
}

/**
 * Places for monkeys in a barrel's window: chains that hang from its lid, filled from the
 * top down. Each has its size, and whether it is turned to hook the one above.
 */
export function berths(count: number): [x: number, y: number, size: number, turned: boolean][] {
  const chains = Math.ceil(Math.sqrt(count * 1.2));
  const rows = Math.ceil(count / chains);
  const size = Math.min(36, 86 / chains, 80 / rows);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / chains);
    const length = Math.min(chains, count - row * chains);
    return [
      ((index % chains) - (length - 1) / 2) * size * 0.94,
      27 + (row + 0.5) * size * 0.95,
      size * 1.06,
      row % 2 === 1,
    ];
  });
}
