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
export const BARREL = { width: 112, height: 156 };
export const MAT_HEIGHT = 88;
const CALENDAR = 32;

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
  const { columns, scale } = bestFit(barrels, BARREL, room, matsTop - CALENDAR, 1.9);
  const top = (matsTop + CALENDAR - Math.ceil(barrels / columns) * BARREL.height * scale) / 2;
  return {
    barrels: rowsOf(barrels, columns, width / 2, top, BARREL, scale),
    players: rowsOf(players, mats.columns, width / 2, matsTop, { width: matWidth, height: MAT_HEIGHT }, mats.scale),
    matWidth,
    horizon: top + 105 * scale,
    matsTop,
  };
}

/** Places for monkeys in a barrel's window, from the bottom up, packed like cannonballs; and each one's size. */
export function berths(count: number): [x: number, y: number, size: number][] {
  const narrow = Math.floor(Math.sqrt(count));
  const size = Math.min(32, 84 / (narrow + 1), 80 / Math.ceil(count / (narrow + 0.5) + 0.1) / 0.88);
  const rows: number[] = [];
  for (let left = count; left > 0; left -= rows.at(-1)!) rows.push(Math.min(left, narrow + (rows.length % 2)));
  return rows.flatMap((length, row) =>
    Array.from({ length }, (_, index): [number, number, number] => [
      (index - (length - 1) / 2) * size,
      ((rows.length - 1) / 2 - row) * size * 0.88,
      size,
    ]),
  );
}
