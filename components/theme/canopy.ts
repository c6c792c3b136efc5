/** Treetops from above. Crowns that touch are one mass, since each shade is one path. */
import type { Point } from '../board/marks.js';
import { joined, line, wobble, type Art } from './pen.js';

/** From the edge to the light. */
const SUNLIT = ['#153f23', '#216136', '#2f7d43', '#58a552'];
const SHADED = ['#0f2c1a', '#153b22', '#1a472a', '#215432'];

export const FOREST = '#123520';

export function canopy(crowns: readonly Point[], size: number, shades = SUNLIT): Art {
  const layer = (shade: string, lift: number, share: number): Art =>
    line(
      crowns.map(([x, y]) => `M${Math.round(x - lift * size * 0.4)} ${Math.round(y - lift * size)}h0`).join(''),
      shade,
      size * share,
    );
  const [edge, body, mid, light] = shades as [string, string, string, string];
  return joined(layer(edge, -0.06, 1.12), layer(body, 0, 1), layer(mid, 0.1, 0.66), layer(light, 0.24, 0.2));
}

/** Deep forest over a box, as a background. */
export function forest(left: number, top: number, width: number, height: number, size: number): Art {
  const columns = Math.ceil(width / size) + 1;
  const crowns = Array.from({ length: columns * (Math.ceil(height / size) + 1) }, (_, index): Point => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return [left + (column + wobble(index) / 3) * size, top + (row + wobble(index + 7) / 3) * size];
  });
  return canopy(crowns, size * 0.95, SHADED);
}
